import type { Belief } from '../belief.js';
import type { Finding } from '../finding.js';
import { GREETING, QUESTION } from '../labels.js';
import { taskInHand } from '../prompt.js';
import type { Utterance } from '../utterance.js';
import { advance, pursue } from './advance.js';
import { cancel, isUntouched } from './agenda.js';
import { SURE_ENOUGH } from './confidence.js';
import { asAnswer } from './implied.js';
import { givesNews } from './mentions.js';
import { answerOffer } from './offers.js';
import { answer, type Query } from './questions.js';
import { repair } from './repair.js';
import { routeOf } from './route.js';
import { queue, serve } from './serve.js';
import { acknowledge, answerRemainder, escalate } from './signals.js';
import {
  ask,
  type Cues,
  type Decision,
  emptyDecision,
  hasSaid,
  type Setting,
  type Step,
  say,
  taskNamed,
} from './step.js';

/** What was found for a turn's question: in the documents, or as ready words from the config or a manager. */
export type Lookup = { query: Query; finding?: Finding } | { text: string };

function followRoute(step: Step): void {
  const { belief, utterance, setting } = step;
  const { current, next, unsure } = routeOf(step);
  const abandons = utterance.act.label === 'cancel' && utterance.act.confidence >= SURE_ENOUGH.toCancel;
  const cancelsNext = abandons && next && belief.frames[next.name] && !givesNews(next, utterance, belief);
  if (cancelsNext) return;

  const active = taskNamed(setting, belief.active);
  const neverWanted = utterance.feedback?.error === 'unclear_intention' && active && isUntouched(belief, active);
  const leftBehind = next && (abandons || neverWanted);
  if (leftBehind && active && !belief.frames[active.name]?.placed) cancel(step, active);
  else if (current && !(next && utterance.act.label === 'restart')) serve(step, current);
  // "Yes, and then a ticket": what was confirmed is done before the talk moves on.
  if (next && current && step.confirmed) pursue(step, current);
  if (next) serve(step, next);

  const offered = unsure?.filter((task) => setting.offered.includes(task.intent)) ?? [];
  if (offered.length > 0 && !step.handled) {
    step.intent = utterance.intent.label;
    ask(step, { type: 'whichTask', tasks: offered.map(({ name }) => name) });
  }
  const also = taskNamed(setting, utterance.also);
  if (also && (step.task || step.intent === QUESTION) && also !== step.task && also !== current) queue(step, also);
}

/** The first half of a turn: what the customer's words do to the belief, before anything is looked up. */
export function track(belief: Belief, heard: Utterance, setting: Setting, cues: Cues = {}): Step {
  const utterance = asAnswer(belief, heard, setting, cues);
  const step: Step = {
    ...emptyDecision(belief, utterance.intent.label),
    utterance,
    setting,
    cues,
    handled: false,
    failed: false,
    confirmed: false,
  };
  answerOffer(step);
  if (step.handled) return step;
  followRoute(step);
  repair(step);
  if (step.handled) return step;

  if (cues.pressed && cues.anew && step.intent === QUESTION) ask(step, { type: 'question' });
  else if (step.intent === GREETING && utterance.questions.length === 0 && !utterance.feedback) {
    say(step, taskInHand(belief, setting.tasks) || belief.topic ? 'okay' : 'hello');
  }
  return step;
}

/** The second half: answers any question, carries out the tasks that are ready, and chooses what to ask next. */
export function decide(tracked: Step, lookup?: Lookup): Decision {
  const step: Step = { ...tracked, ...structuredClone(decisionOf(tracked)) };
  const { belief } = step;
  if (belief.question) belief.question.products = [];
  if (lookup && 'text' in lookup) {
    step.statements.push({ text: lookup.text });
    step.handled = true;
  } else if (lookup) answer(step, lookup.query, lookup.finding);
  if (step.task && !hasSaid(step, 'answer', 'evidence', 'whichProduct') && belief.question)
    belief.question.answers = [];

  if (step.cues.cardNumber) say(step, 'noCardNumbers');
  answerRemainder(step);
  belief.prompt = step.prompt ?? advance(step) ?? { type: 'task' };
  escalate(step);
  acknowledge(step);
  return decisionOf(step);
}

function decisionOf({ belief, statements, intent, progress, provides, evidence, unanswered }: Step): Decision {
  return { belief, statements, intent, progress, provides, evidence, unanswered };
}
