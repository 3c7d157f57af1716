import { GREETING, OUT_OF_SCOPE, QUESTION, QUESTION_SLOT } from '../../dialogue/labels.js';
import { matches } from './spans.js';
import type { Played } from './verdict.js';

/** The system's slots that only a real errand fills. A prediction runs none. */
const DESK_SLOTS = [
  'ticket_number',
  'outcome_operation',
  'verification_call',
  'confirmation_to_open_turnstile',
  'additional_safety_information',
];

/** How one task of one dialogue went. */
export interface Outcome {
  task: string;
  inform: boolean;
  success: boolean;
}

const isTask = (intent: string): boolean => !['', QUESTION, GREETING, OUT_OF_SCOPE].includes(intent);

const turnsOf = (task: string, played: Played[]): Played[] => played.filter(({ user }) => user.intent === task);

/** The latest words found for a slot are the latest words marked for it. */
function isTracked(slot: string, turns: Played[]): boolean {
  for (const { turn, user } of turns.toReversed()) {
    const found = turn.slots.findLast(({ name }) => name === slot);
    const marked = user.slots.findLast(({ span_type }) => span_type === slot);
    if (found || marked) return Boolean(found && marked && matches(found, marked));
  }
  return false;
}

/** Whether the belief state is right after the last of these turns; undefined if that turn is in no task. */
export function goalIsRight(played: Played[]): boolean | undefined {
  const last = played.at(-1);
  if (!last || !isTask(last.user.intent)) return undefined;
  const turns = turnsOf(last.user.intent, played);
  const isHeld = (slot: string): boolean => Object.hasOwn(last.turn.state.slots, slot);
  const marked = turns.flatMap(({ user }) => user.slots.map(({ span_type }) => span_type));
  const held = turns.flatMap(({ turn }) => turn.slots.map(({ name }) => name)).filter(isHeld);
  return [...marked, ...held].every((slot) => slot === QUESTION_SLOT || (isHeld(slot) && isTracked(slot, turns)));
}

function providesAll(turns: Played[]): boolean {
  const provided = new Set([...DESK_SLOTS, ...turns.flatMap(({ turn }) => Object.keys(turn.reply.provides))]);
  // A recorded reply may also mark the user's own values, as it reads them back.
  const given = new Set(turns.flatMap(({ user }) => user.slots.map(({ span_type }) => span_type)));
  const recorded = turns.flatMap(({ replies }) => replies.flatMap(({ slots }) => slots));
  return recorded.every(({ span_type }) => provided.has(span_type) || given.has(span_type));
}

const reachesOutcome = (task: string, { turn }: Played): boolean =>
  turn.progress.some((entry) => entry.task === task && entry.step === 'completed') ||
  (turn.state.task === task && turn.reply.asks.includes('confirm'));

function outcomeOf(task: string, turns: Played[]): Outcome[] {
  if (isTask(task)) {
    const inform = goalIsRight(turns) === true;
    const reached = turns.some((played) => reachesOutcome(task, played));
    return [{ task, inform, success: inform && reached && providesAll(turns) }];
  }
  const answerable = turns.filter(({ user, replies }) => [user, ...replies].some(({ documents }) => documents.length));
  if (task !== QUESTION || answerable.length === 0) return [];
  const inform = answerable.every(({ turn }) => turn.evidence.length > 0);
  return [{ task, inform, success: inform && providesAll(turns) }];
}

export function outcomesOf(played: Played[]): Outcome[] {
  const tasks = new Set(played.map(({ user }) => user.intent));
  return [...tasks].flatMap((task) => outcomeOf(task, turnsOf(task, played)));
}
