import { type Act, GREETING, QUESTION } from '../labels.js';
import { taskInHand } from '../prompt.js';
import type { Task } from '../task.js';
import { cancel, isUntouched, reopen } from './agenda.js';
import { SURE_ENOUGH } from './confidence.js';
import { dispute } from './serve.js';
import { ask, fail, frameOf, type Step, say, send, taskNamed } from './step.js';

type Repair = (step: Step, inHand: Task | undefined) => void;

const pendingSlot = ({ belief: { prompt } }: Step): { task: string; slot: string } | undefined =>
  prompt.type === 'slot' ? { task: prompt.task, slot: prompt.slot } : undefined;

/** Lets a doubt rest: the slot keeps what it has. Tells whether there was one. */
function waiveDoubt(step: Step): boolean {
  const pending = pendingSlot(step);
  const doubts = pending && step.belief.frames[pending.task]?.doubts;
  if (!pending || !doubts?.[pending.slot] || doubts[pending.slot]?.reason === 'ambiguous') return false;
  delete doubts[pending.slot];
  say(step, 'okay');
  return true;
}

export function askWhatIsWrong(step: Step, task: Task): void {
  const [only, ...others] = Object.keys(frameOf(step.belief, task).values);
  if (others.length > 0) ask(step, { type: 'whichSlot', task: task.name });
  else if (only) dispute(step, task, only);
}

const giveUp: Repair = (step, inHand) => {
  const { intent, act } = step.utterance;
  const named = intent.confidence >= SURE_ENOUGH.toSwitch && inHand?.intent !== intent.label;
  const task = named && step.belief.frames[intent.label] ? taskNamed(step.setting, intent.label) : inHand;
  if (!task) say(step, 'nothingToUndo');
  else if (act.confidence >= SURE_ENOUGH.toCancel) cancel(step, task);
  else ask(step, { type: 'confirmCancel', task: task.name });
};

const goBack: Repair = (step, inHand) => {
  const frame = inHand && frameOf(step.belief, inHand);
  const latest = Object.keys(frame?.values ?? {}).at(-1);
  if (!inHand || !frame || !latest) return say(step, 'nothingToUndo');
  reopen(step, inHand);
  delete frame.values[latest];
  frame.doubts = { [latest]: { reason: 'disputed' } };
  say(step, 'okay');
};

const takeLeave: Repair = (step) => {
  const { belief, utterance, setting } = step;
  const midTask = belief.active !== null && 'task' in belief.prompt;
  const needed = midTask ? SURE_ENOUGH.toSwitch : SURE_ENOUGH.toTakeLeave;
  if (utterance.feedback || utterance.act.confidence < needed) return say(step, 'okay');
  for (const name of midTask ? [belief.active, ...belief.waiting] : []) {
    const task = taskNamed(setting, name);
    if (task && !frameOf(belief, task).placed) cancel(step, task);
  }
  belief.active = null;
  belief.waiting = [];
  say(step, 'goodbye');
  ask(step, { type: 'none' });
};

const deny: Repair = (step, inHand) => {
  const { prompt } = step.belief;
  if (step.utterance.feedback || waiveDoubt(step)) return;
  if (prompt.type === 'confirm' && inHand) {
    const frame = frameOf(step.belief, inHand);
    const fallback = inHand.outcome.fallback?.slot;
    if (!frame.placed || !fallback) return askWhatIsWrong(step, inHand);
    delete frame.values[fallback];
    dispute(step, inHand, fallback);
  } else if (prompt.type === 'task' && step.belief.active === null) takeLeave(step, inHand);
  else if (prompt.type === 'none' && inHand && frameOf(step.belief, inHand).placed) askWhatIsWrong(step, inHand);
  else if (prompt.type === 'slot' && inHand && isUntouched(step.belief, inHand)) {
    ask(step, { type: 'confirmCancel', task: inHand.name });
  } else say(step, 'okay');
};

const affirm: Repair = (step) => {
  if (step.belief.prompt.type === 'confirm') fail(step, 'notUnderstood');
  else say(step, 'okay');
};

const dontKnow: Repair = (step) => {
  const pending = pendingSlot(step);
  if (waiveDoubt(step)) return;
  if (pending) fail(step, 'hint', pending);
  else say(step, step.belief.active ? 'wait' : 'capabilities');
};

/** Acts that count only when the turn has done nothing else: "scrap standard, make it express" cancels nothing. */
const ALONE: Partial<Record<Act, Repair>> = {
  cancel: giveUp,
  go_back: goBack,
  goodbye: takeLeave,
  deny,
  affirm,
  dont_know: dontKnow,
  hello: (step) => say(step, 'hello'),
  thanks: (step) => say(step, 'thanks'),
  restart: (step, inHand) => (inHand ? ask(step, { type: 'confirmCancel', task: inHand.name }) : say(step, 'okay')),
  repeat: (step) => {
    say(step, 'repeat');
    ask(step, step.belief.prompt);
  },
  small_talk: (step) => say(step, 'smallTalk'),
  wait: (step) => say(step, 'wait'),
  ask_capabilities: (step) => say(step, 'capabilities'),
};

const NEVER_A_QUESTION: Act[] = ['affirm', 'deny', 'repeat', 'hello', 'thanks', 'goodbye'];

/** "I want to cancel my policy" is for the documents, and must not cancel the task in hand. */
function asksInstead({ belief, utterance: { act, intent, questions } }: Step): boolean {
  if (intent.label !== QUESTION) return questions.length > 0 && act.label !== 'small_talk';
  const opensQuestions = belief.active !== null || belief.topic !== QUESTION;
  return questions.length > 0 || (opensQuestions && !NEVER_A_QUESTION.includes(act.label));
}

/** The repairs that every task shares. */
export function repair(step: Step): void {
  const { belief, utterance, setting } = step;
  const act = utterance.act.label;
  const inHand = taskInHand(belief, setting.tasks);
  const pending = pendingSlot(step);

  if (act === 'ask_person') {
    const getsTicket = step.handled && step.task?.outcome.subject === 'ticket';
    if (!getsTicket) send(step, { type: 'callStaff' });
  } else if (act === 'ask_why' && inHand && utterance.intent.label !== QUESTION) {
    say(step, pending ? 'why' : 'about', pending ?? { task: inHand.name });
  } else if (!step.handled && !asksInstead(step)) {
    ALONE[act]?.(step, inHand);
    if (act === 'hello' || act === 'thanks' || act === 'goodbye') step.intent = GREETING;
  }
}
