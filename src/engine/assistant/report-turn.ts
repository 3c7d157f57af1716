import type { Turn } from '../../contract/turn.js';
import { allValues, plainValues } from '../../dialogue/belief.js';
import { QUESTION_SLOT, type Value } from '../../dialogue/labels.js';
import { BILL_TYPE } from '../../dialogue/policy/questions.js';
import type { Decision } from '../../dialogue/policy/step.js';
import { taskInHand } from '../../dialogue/prompt.js';
import { slotOf, withinLimits } from '../../dialogue/task.js';
import type { Utterance } from '../../dialogue/utterance.js';
import { type Panel, understoodOf } from '../../response/composer/buttons.js';

export type TurnReport = Omit<Turn, 'turnId' | 'index' | 'reply' | 'actions' | 'candidates' | 'timings'>;

/** A value past its slot's limits, unless the slot holds such a value all the same. */
function isRefused(name: string, value: Value, { belief, tasks }: Panel): boolean {
  const [slot] = [taskInHand(belief, tasks), ...tasks].flatMap((task) => (task && slotOf(task, name)) ?? []);
  return slot !== undefined && !withinLimits(slot, value) && !slot.limits.keep;
}

function slotsOf({ mentions, questions }: Utterance, panel: Panel): Turn['slots'] {
  const given = mentions.flatMap(({ slot, text, start, readings: [reading] }) =>
    reading && !isRefused(slot, reading.value, panel) ? [{ name: slot, text, start, value: reading.value }] : [],
  );
  const asked = questions.map(({ text, start }) => ({ name: QUESTION_SLOT, text, start, value: text }));
  return [...given, ...asked].sort((a, b) => a.start - b.start);
}

function stateOf({ belief, tasks }: Panel): Turn['state'] {
  const billType = belief.question?.billType;
  return {
    task: taskInHand(belief, tasks)?.intent ?? belief.topic,
    slots: { ...(billType && { [BILL_TYPE]: billType }), ...plainValues(allValues(belief)) },
  };
}

/** What was understood of a turn and what came of it, in the contract's terms. */
export function reportOf(utterance: Utterance, decision: Decision, panel: Panel): TurnReport {
  const { text, emotion, feedback, satisfaction, overallSatisfaction } = utterance;
  const { intent, progress, unanswered, evidence } = decision;
  return {
    text,
    intent,
    intentConfidence: utterance.intent.confidence,
    slots: slotsOf(utterance, panel),
    state: stateOf(panel),
    understood: understoodOf(panel),
    progress,
    unanswered,
    emotion,
    feedback,
    satisfaction,
    overallSatisfaction,
    evidence,
  };
}
