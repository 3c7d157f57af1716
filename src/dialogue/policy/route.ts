import { type Act, QUESTION } from '../labels.js';
import { taskInHand } from '../prompt.js';
import { slotOf, type Task } from '../task.js';
import { CLOSE_CALL, SURE_ENOUGH } from './confidence.js';
import { readableFor } from './mentions.js';
import { type Step, taskNamed } from './step.js';

export interface Route {
  /** The task in hand, when the turn speaks of it. */
  current?: Task;
  /** Another task that the turn asks for. */
  next?: Task;
  /** Tasks that it may ask for, too doubtful to act on. */
  unsure?: Task[];
}

const INTERRUPTING: Act[] = ['inform', 'ask_about_task', 'affirm', 'deny', 'cancel', 'restart', 'hello', 'check_out'];
const NEVER_OPENING: Act[] = ['repeat', 'ask_capabilities', 'ask_person', 'thanks', 'goodbye', 'cancel', 'go_back'];

const WITHIN_A_TASK: Act[] = ['affirm', 'deny', 'restart', 'go_back', 'dont_know', 'ask_why', 'wait'];

/** The last reply was about a task that is under way. */
const isEngaged = ({ belief, utterance }: Step): boolean => belief.active !== null && !utterance.asked.includes('task');

/** A yes, a no or a complaint is about the task in hand, even where the model has seen no task in it. */
function staysInTask(step: Step): boolean {
  const { act, intent, change, feedback } = step.utterance;
  if (!isEngaged(step)) return false;
  if (intent.label === QUESTION) return act.label === 'affirm' && step.utterance.questions.length === 0;
  return WITHIN_A_TASK.includes(act.label) || change !== null || feedback !== null;
}

/** "What has my phone got to do with it?" names another topic without asking for it. */
function onlyProtests({ belief, utterance: { feedback, mentions } }: Step): boolean {
  const protests =
    feedback?.reaction === 'make_aware_without_correction' || feedback?.reaction === 'ask_for_clarification';
  return protests && feedback.error === 'topic_transition_error' && belief.topic !== QUESTION && mentions.length === 0;
}

function namedTask({ utterance, setting }: Step, inHand: Task | undefined): Task | undefined {
  const { act, intent } = utterance;
  const part = setting.tasks.find((task) => task.startedBy === act.label && act.confidence >= SURE_ENOUGH.toStart);
  if (part) return part;
  const carriesOn =
    inHand?.intent === intent.label && (act.label === 'affirm' || utterance.asked.some((name) => slotOf(inHand, name)));
  return carriesOn ? inHand : taskNamed(setting, intent.label);
}

/** The task that the turn gives values to, whatever intent the model has read into it. */
function answeredTask({ belief, utterance, setting }: Step, inHand: Task | undefined): Task | undefined {
  const answers = (task: Task): boolean =>
    readableFor(task, utterance).some((mention) => utterance.asked.includes(mention.slot));
  if (inHand && (answers(inHand) || (belief.active && readableFor(inHand, utterance).length > 0))) return inHand;
  return setting.tasks.find((task) => !task.startedBy && answers(task));
}

function weighRequest(step: Step, named: Task, hasValues: boolean): Route {
  const { prompt } = step.belief;
  const engaged = isEngaged(step);
  const { act, intent, runnerUp } = step.utterance;
  const confidence = named.startedBy ? act.confidence : intent.confidence;
  if (hasValues && (!engaged || confidence >= SURE_ENOUGH.toStart)) return { next: named };
  if (engaged ? !INTERRUPTING.includes(act.label) : NEVER_OPENING.includes(act.label)) return {};
  if (prompt.type === 'whichTask' && prompt.tasks.includes(named.name)) return { next: named };

  const rival = engaged || named.startedBy ? undefined : taskNamed(step.setting, runnerUp.label);
  if (rival && rival !== named && confidence - runnerUp.confidence < CLOSE_CALL) return { unsure: [named, rival] };
  if (confidence >= (engaged ? SURE_ENOUGH.toSwitch : SURE_ENOUGH.toStart)) return { next: named };
  const worthAsking = confidence >= (engaged ? SURE_ENOUGH.toStart : SURE_ENOUGH.toAskAboutTask);
  return worthAsking && act.label === 'inform' ? { unsure: [named] } : {};
}

/** Works out which tasks a turn speaks of. Readable values count for more than the model's intent. */
export function routeOf(step: Step): Route {
  const { belief, utterance, setting } = step;
  const inHand = taskInHand(belief, setting.tasks);
  const named = namedTask(step, inHand);
  const answered = answeredTask(step, inHand);
  if (inHand && onlyProtests(step)) return { current: inHand };
  const byValues: Route = answered === inHand ? { current: answered } : { next: answered };
  if (!named && !answered && staysInTask(step)) return { current: inHand };
  if (!named || named === answered) return byValues;
  if (named === inHand) return answered ? byValues : { current: inHand };

  const ownValues = readableFor(named, utterance).filter(({ slot }) => !answered || !slotOf(answered, slot));
  const sharesSlots = answered && readableFor(named, utterance).length > ownValues.length;
  const insists = sharesSlots && (named.startedBy || !utterance.asked.some((name) => slotOf(answered, name)));
  if (answered && ownValues.length === 0 && !insists) return byValues;

  const request = weighRequest(step, named, ownValues.length > 0);
  const staysOn = isEngaged(step) || answered === inHand;
  return { current: staysOn && !(insists && request.next) ? inHand : undefined, ...request };
}
