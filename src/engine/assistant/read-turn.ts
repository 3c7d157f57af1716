import type { Belief } from '../../dialogue/belief.js';
import { withoutFalseFeedback } from '../../dialogue/policy/implied.js';
import { awaiting } from '../../dialogue/policy/recorded.js';
import type { Cues } from '../../dialogue/policy/step.js';
import { asksOf } from '../../dialogue/prompt.js';
import { pressed } from '../../dialogue/shortcut.js';
import type { Utterance } from '../../dialogue/utterance.js';
import { buttonFor } from '../../response/composer/buttons.js';
import { maskCardNumbers } from '../../understanding/card-numbers.js';
import type { Recollection } from '../../understanding/understander.js';
import type { Memory } from './memory.js';
import { offeredIn, type Stages } from './stages.js';
import { withLesson } from './with-lesson.js';

/** A turn as read, with the belief that it answers. */
export interface ReadTurn {
  belief: Belief;
  utterance: Utterance;
  recollection: Recollection;
  cues: Cues;
  /** A manager's answer to these words. */
  taught?: string;
  /** The reading that a manager's loosely fitting fix gives, for when nothing else answers. */
  lastResort?: ReadTurn;
}

/** A turn less close than this to all of a finished task's examples does not ask for it again. */
const LIKE_A_REQUEST = 0.5;

/** What masking leaves of a card number. */
const MASKED_CARD = /•{4}/;

/** Runs the model. When the last reply was not ours, the model also works out what it asked. */
export async function understand(
  { understander, tasks }: Stages,
  { belief, history, recollection }: Memory,
  text: string,
  ourReply: boolean,
): ReturnType<Stages['understander']['understand']> {
  const topic = belief.active ?? belief.topic;
  const last = history.at(-1);
  const afterGreeting = ourReply && !recollection && history.length === 1;
  // "Which part is wrong?" waits for a slot's name, which must not be read as a value for each slot.
  const ours = belief.prompt.type === 'whichSlot' ? ['confirm'] : asksOf(belief, tasks);
  return understander.understand(maskCardNumbers(text), {
    topic: tasks.find(({ name }) => name === topic)?.intent ?? topic,
    system: last?.role === 'system' && !afterGreeting ? last.text : '',
    asked: ourReply ? ours : history.length === 0 ? ['task'] : undefined,
    recollection,
    now: new Date(),
  });
}

async function asksAnew({ tasks, likeness }: Stages, belief: Belief, utterance: Utterance): Promise<boolean> {
  const task = tasks.find(({ name }) => name === utterance.intent.label);
  if (!task || !belief.frames[task.name]?.done || utterance.act.label !== 'inform') return false;
  const asRequest = await likeness(utterance.text, task.examples);
  return asRequest >= LIKE_A_REQUEST && asRequest > (await likeness(utterance.text, task.afterwards));
}

/** Reads a turn by the model, then lets a button's text or a manager's fix overrule it. */
export async function readTurn(stages: Stages, memory: Memory, text: string, ourReply: boolean): Promise<ReadTurn> {
  const { tasks, wording } = stages;
  const { utterance, recollection } = await understand(stages, memory, text, ourReply);
  const belief = ourReply ? memory.belief : awaiting(memory.belief, utterance.asked, tasks);

  const button = buttonFor(text, { belief, tasks, wording, offered: offeredIn(memory, tasks) });
  if (button) {
    const exact = pressed(utterance, button.shortcut, belief.active ?? belief.topic);
    return { belief, utterance: exact, recollection, cues: { pressed: true, anew: button.opens } };
  }
  const cues = { cardNumber: MASKED_CARD.test(utterance.text) };
  const heard = ourReply ? withoutFalseFeedback(belief, utterance) : utterance;
  const turn = await withLesson({ belief, utterance: heard, recollection, cues }, stages);
  // Another system may still be at a task that ours has finished. Only its "anything else?" ends that task.
  const betweenTasks = ourReply || utterance.asked.includes('task');
  const anew = betweenTasks && (await asksAnew(stages, belief, turn.utterance));
  return { ...turn, cues: { ...turn.cues, anew } };
}
