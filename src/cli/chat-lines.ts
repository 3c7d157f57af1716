import type { Message, Reply, Turn } from '../client/index.js';

const EVIDENCE_SHOWN = 160;

const figure = (value: number): string => value.toFixed(2);
const pairs = (record: Record<string, unknown>): string =>
  Object.entries(record)
    .map(([name, value]) => `${name}=${typeof value === 'number' && !Number.isInteger(value) ? figure(value) : value}`)
    .join(' ');

export function replyLines({ text, quickReplies }: Reply): string[] {
  const choices = quickReplies.map((choice) => `[${choice}]`).join(' ');
  return [text && `desk> ${text}`, choices && `      ${choices}`].filter(Boolean);
}

function explanation(turn: Turn): string[] {
  const { state, emotion, feedback, satisfaction } = turn;
  const rows: [string, string][] = [
    ['intent', `${turn.intent} ${figure(turn.intentConfidence)}`],
    ['belief', `${state.task ?? 'no task'} ${pairs(state.slots)}`],
    ['emotion', `${emotion.label} ${figure(emotion.confidence)}`],
    ['feedback', feedback ? `${feedback.reaction} after ${feedback.error} ${figure(feedback.confidence)}` : 'none'],
    ['satisfaction', `${satisfaction.level} ${figure(satisfaction.score)}`],
    ...turn.actions.map(({ type, slots }): [string, string] => ['action', `${type} ${pairs(slots)}`]),
    ...turn.evidence.map(({ document, text, score }): [string, string] => [
      'evidence',
      `${figure(score)} ${document}: ${text.replace(/\s+/g, ' ').slice(0, EVIDENCE_SHOWN)}`,
    ]),
    ...turn.candidates.flatMap(({ text, source, scores }): [string, string][] => [
      ['candidate', `${text} (${source})`],
      ['', pairs(scores)],
    ]),
    ['ms', pairs(turn.timings)],
  ];
  return rows.map(([name, value]) => `      ${name.padEnd(13)}${value}`.trimEnd());
}

export function messageLines(message: Message, explain: boolean): string[] {
  switch (message.type) {
    case 'turn':
      return [...replyLines(message.turn.reply), ...(explain ? explanation(message.turn) : [])];
    case 'notice':
      return replyLines(message.reply);
    case 'takeover':
      return [`(${message.clerk} has joined.)`];
    case 'clerk':
      return [`${message.clerk}> ${message.text}`];
    case 'handback':
      return ['(The assistant is back.)'];
    case 'idle':
      return [`(This conversation ends in ${message.seconds} seconds. Press Enter to go on.)`];
    case 'ended':
      return ['(The conversation has ended.)'];
  }
}
