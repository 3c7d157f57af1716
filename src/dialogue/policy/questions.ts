import type { OpenQuestion } from '../belief.js';
import type { Answer, Enquiry, Finding } from '../finding.js';
import { OUT_OF_SCOPE, QUESTION } from '../labels.js';
import { plainWords } from '../words.js';
import { complains } from './mood.js';
import { ask, fail, hasSaid, type Step, say } from './step.js';

export const BILL_TYPE = 'type_of_bills';
const MAX_REJECTED = 8;

/** What a turn wants to know, and how sure it is that the documents are the place to look. */
export interface Query {
  question: OpenQuestion;
  offTopic: boolean;
  /** The customer wants the rest of the answer, or the words behind it. */
  wantsMore: boolean;
}

function freshQuestion({ utterance }: Step): OpenQuestion {
  const bill = utterance.mentions.findLast((mention) => mention.slot === BILL_TYPE)?.readings[0];
  return {
    text: utterance.text,
    questions: utterance.questions.map(({ text }) => text),
    billType: bill && String(bill.value),
    products: [],
    answers: [],
    rejected: [],
  };
}

/** The longest name that fits, so that "Home Plus" is not taken for "Home". */
function productIn(text: string, products: string[]): string | undefined {
  // Only a word's start has to fit: "pets" names the product "pet", and "carpet" does not.
  const spaced = (words: string): string => ` ${plainWords(words).join(' ')}`;
  return products.toSorted((a, b) => b.length - a.length).find((name) => spaced(text).includes(spaced(name)));
}

/** The turn's question when it leans on the one before: a product chosen, an answer rejected, or more wanted. */
function followUp(step: Step, last: OpenQuestion): Query | undefined {
  const { text, questions, feedback, act, intent } = step.utterance;
  const asksAnew = questions.length > 0;
  const product = productIn(text, last.products);
  if (product && !asksAnew) return { question: { ...last, product }, offTopic: false, wantsMore: false };
  if (!asksAnew && (act.label === 'tell_more' || feedback?.reaction === 'ask_for_clarification')) {
    return last.answers.length > 0 || intent.label === QUESTION
      ? { question: last, offTopic: false, wantsMore: true }
      : undefined;
  }
  // With no new question in it, a turn has no use for the same passage, complaint or not.
  if (intent.label !== QUESTION || (asksAnew && !complains(step.utterance))) return undefined;
  if (feedback?.error === 'lack_of_sociality' && !asksAnew) return undefined;
  const rejected = [...last.rejected, ...last.answers.map(({ passage }) => passage)].slice(-MAX_REJECTED);
  const restates = asksAnew || feedback?.reaction !== 'make_aware_without_correction';
  return { question: { ...(restates ? freshQuestion(step) : last), rejected }, offTopic: false, wantsMore: false };
}

/** What there is to look up for this turn, if anything. */
export function queryOf(step: Step): Query | undefined {
  const { belief, utterance, cues, handled } = step;
  const { act, intent, questions, feedback } = utterance;
  const oneOfTwo = utterance.also !== null && [intent.label, utterance.also].includes(QUESTION);
  const asks = questions.length > 0 || act.label === 'ask_about_task' || oneOfTwo;
  if (handled && (!asks || hasSaid(step, 'smallTalk', 'why', 'about'))) return undefined;

  const leaning = belief.question && !handled ? followUp(step, belief.question) : undefined;
  if (cues.pressed && cues.anew) return undefined;
  if (leaning || cues.pressed || (act.label === 'tell_more' && !asks)) return leaning;
  const onlyObjects = feedback !== null && !asks && feedback.reaction !== 'repeat_or_rephrase';
  const isQuery = asks || ([QUESTION, OUT_OF_SCOPE].includes(intent.label) && !step.task && !onlyObjects);
  if (!isQuery) return undefined;
  const aboutTask = act.label === 'ask_about_task' && intent.label !== OUT_OF_SCOPE;
  const offTopic = intent.label !== QUESTION && !oneOfTwo && !aboutTask;
  return { question: freshQuestion(step), offTopic, wantsMore: false };
}

/** What to ask the documents. Nothing, when the answer that the customer wants more of is already at hand. */
export function enquiryOf({ question, offTopic, wantsMore }: Query, history: Enquiry['history']): Enquiry | undefined {
  if (wantsMore && question.answers.length > 0) return undefined;
  const { text, questions, rejected, product, billType } = question;
  return { text, questions, history, exclude: rejected, product, billType, offTopic };
}

function tellMore(step: Step, answers: Answer[]): void {
  const untold = answers.filter(({ rest }) => rest !== '');
  const clarifies = step.utterance.act.label !== 'tell_more';
  for (const { rest, source } of untold) say(step, 'answer', { fill: { text: rest, source } });
  if (untold.length === 0 && clarifies) {
    for (const { text, source } of answers) say(step, 'evidence', { fill: { text, source } });
  } else if (untold.length === 0) say(step, 'noMore');
  for (const answer of untold) answer.rest = '';
}

function decline(step: Step, { offTopic }: Query): void {
  // A turn that did not sound like a question is left to the rules for what was not understood.
  if (offTopic && (step.handled || step.utterance.questions.length === 0 || step.intent === OUT_OF_SCOPE)) return;
  if (step.task && step.utterance.act.label === 'ask_about_task') say(step, 'about', { task: step.task.name });
  else fail(step, 'noAnswer');
  step.unanswered = true;
}

/** Answers from what the documents gave. With no finding, the question is only remembered. */
export function answer(step: Step, query: Query, finding: Finding | undefined): void {
  const { belief } = step;
  const question: OpenQuestion = { ...structuredClone(query.question), products: [] };
  if (finding?.kind === 'answered') {
    question.answers = structuredClone(finding.answers);
    step.evidence = finding.evidence;
    Object.assign(step.provides, finding.provides);
  }

  if (query.wantsMore && question.answers.length > 0) tellMore(step, question.answers);
  else if (finding?.kind === 'answered') {
    for (const { text, source } of finding.answers) say(step, 'answer', { fill: { text, source } });
    if (finding.unanswered > 0) say(step, 'partlyAnswered');
  } else if (finding?.kind === 'ambiguous') {
    question.products = finding.products;
    say(step, 'whichProduct', { fill: { products: finding.products } });
    if (belief.active === null) ask(step, { type: 'question' });
  } else {
    question.answers = [];
    decline(step, query);
    if (query.offTopic) return;
  }
  belief.question = question;
  if (!step.task) {
    step.intent = QUESTION;
    belief.topic = QUESTION;
  }
}

/** A question on a task that the desk has taken over is best answered by how it stands there. */
export function asksForStatus({ belief, task, utterance, handled }: Step): boolean {
  const frame = task && belief.frames[task.name];
  return Boolean(frame?.done && frame.placed && !handled && utterance.act.label !== 'inform');
}
