// Which task a turn is about and which values it gives, for shipped tasks and for an operator's own.
import { type Act, OUT_OF_SCOPE, QUESTION } from '../dialogue/labels.js';
import type { TaskShape } from '../dialogue/slot.js';
import type { Guess, Mention, Utterance } from '../dialogue/utterance.js';
import type { Perception } from './encoder.js';
import type { MentionReader } from './mentions.js';
import type { MatchOwnTask } from './own-tasks.js';
import { feedbackOf, unlessNone } from './signals.js';
import type { Tagger } from './tagging/tagger.js';

export type Interpretation = Pick<Utterance, 'intent' | 'runnerUp' | 'mentions'>;

export interface HeardTurn {
  text: string;
  seen: Perception;
  reader: MentionReader;
  topic: string | null;
  asked: string[];
}

/** Acts that leave room for the words to be an answer. The rest are repairs, whatever values they seem to hold. */
const ANSWERING_ACTS: ReadonlySet<string> = new Set<Act>(['inform', 'affirm', 'deny']);
const SURE = 0.85;
const LIKELY = 0.6;

function mentionsOf(
  { seen, reader, asked, topic }: HeardTurn,
  shipped: readonly TaskShape[],
  tagger: Tagger,
): Mention[] {
  const [act] = seen.act;
  const awaited = act.label === 'inform' || act.confidence < SURE ? asked : [];
  // A slot that an operator has added to a shipped task has no tag, so it is found as in a task of their own.
  const inHand = shipped.find(({ name }) => name === topic);
  const added = inHand?.slots.filter(({ name }) => awaited.includes(name) && !tagger.knows(name)) ?? [];
  if (added.length > 0 && seen.questions.length === 0) return reader.byType(added, asked);

  return shipped
    .flatMap(({ slots }) => slots.filter(({ name }) => tagger.knows(name)))
    .flatMap((slot) => {
      const mentions = reader.tagged(slot);
      return mentions.length === 0 && awaited.includes(slot.name) ? reader.bareAnswer(slot) : mentions;
    });
}

export function interpretShipped(turn: HeardTurn, shipped: readonly TaskShape[], tagger: Tagger): Interpretation {
  const [intent, runnerUp] = turn.seen.intent;
  const mentions = mentionsOf(turn, shipped, tagger);
  const questionSlots = shipped.find(({ name }) => name === QUESTION)?.slots ?? [];
  const namesSlip = mentions.some(
    ({ slot, readings }) => readings.length > 0 && questionSlots.some(({ name }) => name === slot),
  );
  if (intent.label !== OUT_OF_SCOPE || !namesSlip) return { intent, runnerUp, mentions };
  return { intent: { ...intent, label: QUESTION }, runnerUp, mentions };
}

/** Overrules the shipped reading where the turn answers, starts or repairs a task that the model has never seen. */
export async function interpretOwn(
  { text, seen, reader, topic, asked }: HeardTurn,
  shipped: Interpretation,
  ownTasks: readonly TaskShape[],
  matchOwnTask: MatchOwnTask,
): Promise<Interpretation> {
  const { intent, runnerUp } = shipped;
  // The model has seen nothing of these tasks, so a repair that it is unsure of is more likely a plain request.
  const act = seen.act[0].confidence < LIKELY ? 'inform' : seen.act[0].label;
  const inHand = ownTasks.find(({ name }) => name === topic);
  const mentionsFor = ({ slots }: TaskShape): Mention[] =>
    ANSWERING_ACTS.has(act) ? reader.byType(slots, act === 'inform' ? asked : []) : [];
  const sureOf = ({ name }: TaskShape, confidence: number): Guess => ({ label: name, confidence });

  const awaitsAnswer = asked.some((name) => name !== 'task') && seen.questions.length === 0;
  const answers = inHand && awaitsAnswer ? mentionsFor(inHand) : [];
  const switches = intent.label !== OUT_OF_SCOPE && intent.confidence >= SURE && shipped.mentions.length === 0;
  if (inHand && answers.length > 0 && !switches)
    return { intent: sureOf(inHand, 1), runnerUp: intent, mentions: answers };

  const answersShipped = intent.label === topic && shipped.mentions.some(({ slot }) => asked.includes(slot));
  const match = act === 'inform' && !answersShipped ? await matchOwnTask(text, intent) : undefined;
  if (match) {
    const rival = { ...intent, confidence: 1 - match.confidence };
    return { intent: sureOf(match.task, match.confidence), runnerUp: rival, mentions: mentionsFor(match.task) };
  }
  // To the model, every turn inside a task that it does not know is out of scope.
  const repairs = act !== 'small_talk' && (act !== 'inform' || feedbackOf(seen) || unlessNone(seen.change));
  const staysInHand = inHand && intent.label === OUT_OF_SCOPE && repairs;
  return staysInHand ? { intent: sureOf(inHand, intent.confidence), runnerUp, mentions: [] } : shipped;
}
