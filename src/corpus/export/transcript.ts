import type { Message } from '../../contract/conversation.js';
import type { Profile, Reply, Turn } from '../../contract/turn.js';
import type { StoredConversation } from '../../store/export-queries.js';
import { type FediUtterance, spanIn, utteranceOf } from '../fedi/dialogue.js';

export interface Line {
  utterance: FediUtterance;
  /** Of a user turn, from 1 to 5. */
  satisfaction?: number;
}

/** A conversation as every export format sees it. The greeting is not part of it. */
export interface Transcript {
  id: string;
  profile: Profile;
  lines: Line[];
  satisfaction: number;
}

function systemLine({ text, provides }: Pick<Reply, 'text' | 'provides'>, intent: string, documents: string[]): Line[] {
  const slots = Object.entries(provides)
    .map(([name, words]) => spanIn(text, name, words))
    .filter(({ span, span_character_start_position }) => span && span_character_start_position >= 0);
  return text ? [{ utterance: utteranceOf({ role: 'system', text, intent, slots, documents }) }] : [];
}

function turnLines({ text, intent, slots, emotion, feedback, satisfaction, reply, evidence }: Turn): Line[] {
  const utterance = utteranceOf({
    role: 'user',
    text,
    intent,
    slots: slots.map((slot) => ({ ...spanIn(text, slot.name, slot.text, slot.start), value: slot.value })),
    emotion: emotion.label,
    user_reaction_type: feedback?.reaction ?? '',
  });
  const documents = evidence.map((passage) => passage.text);
  return [{ utterance, satisfaction: satisfaction.score }, ...systemLine(reply, intent, documents)];
}

function linesOf(message: Message, intent: string): Line[] {
  if (message.type === 'turn') return turnLines(message.turn);
  if (message.type === 'notice') return systemLine(message.reply, intent, []);
  return message.type === 'clerk' ? systemLine({ text: message.text, provides: {} }, intent, []) : [];
}

export function transcriptOf({ id, profile, messages }: StoredConversation): Transcript {
  const transcript: Transcript = { id, profile, lines: [], satisfaction: 0 };
  for (const message of messages) {
    const before = transcript.lines.at(-1)?.utterance;
    const lines = linesOf(message, before?.intent ?? '');
    transcript.lines.push(...lines);
    if (message.type !== 'turn') continue;
    transcript.satisfaction = message.turn.overallSatisfaction.score;
    // FEDI marks an error on the utterance that made it. A complaint that follows none has to carry its own.
    const erring = before?.role === 'system' ? before : lines[0]?.utterance;
    if (erring && message.turn.feedback) erring.error_type = message.turn.feedback.error;
  }
  return transcript;
}
