import { type Emotion, OUT_OF_SCOPE, type SystemError } from '../labels.js';
import { taskInHand } from '../prompt.js';
import type { PhraseKey } from '../statement.js';
import { advise } from './advance.js';
import { drop, isUntouched } from './agenda.js';
import { SURE_ENOUGH } from './confidence.js';
import { readableFor } from './mentions.js';
import { complains, emotionOf, isPuzzled } from './mood.js';
import { askWhatIsWrong } from './repair.js';
import { ask, errandsOf, fail, frameOf, hasSaid, type Step, say, send } from './step.js';

const FAILURES_BEFORE_A_PERSON = 2;
const ABOUT_A_VALUE: SystemError[] = ['attribute_error', 'factually_incorrect', 'ignore_expectation'];
const CARE: Partial<Record<Emotion, PhraseKey>> = {
  fear: 'careForFear',
  sadness: 'careForSadness',
  anger: 'careForAnger',
  frustration: 'careForAnger',
  disgust: 'careForAnger',
  happiness: 'sharedJoy',
};

function answerObjection(step: Step): void {
  const { belief, utterance, setting } = step;
  const task = taskInHand(belief, setting.tasks);
  const { feedback, act } = utterance;
  if (!task || !feedback || readableFor(task, utterance).length > 0) return;
  if (feedback.reaction !== 'make_aware_without_correction' && act.label !== 'deny') return;

  if (feedback.error === 'unclear_intention' && isUntouched(belief, task)) {
    drop(step, task);
    ask(step, { type: 'task' });
  } else if (ABOUT_A_VALUE.includes(feedback.error) || belief.prompt.type === 'confirm') askWhatIsWrong(step, task);
}

/** For a turn that no other rule has made sense of. */
export function answerRemainder(step: Step): void {
  if (!step.handled) answerObjection(step);
  if (step.handled) return;
  const { belief, utterance, setting } = step;
  const { intent, questions, feedback } = utterance;
  // With no question of ours pending, "did it work?" can only be about the task just finished.
  const wonders = feedback?.reaction === 'ask_for_clarification' && belief.active === null;
  const task = step.task ?? (wonders ? taskInHand(belief, setting.tasks) : undefined);
  const emotion = emotionOf(utterance);
  const vents = complains(utterance) || ((emotion in CARE || emotion === 'stressed') && questions.length === 0);
  const declines = intent.confidence >= SURE_ENOUGH.toDeclineMidTask || belief.active === null || questions.length > 0;

  if (utterance.act.label === 'tell_more') say(step, task ? 'about' : 'noMore', { task: task?.name });
  else if (isPuzzled(emotion, feedback) && belief.prompt.type === 'slot') {
    fail(step, 'why', { task: belief.prompt.task, slot: belief.prompt.slot });
  } else if (task && frameOf(belief, task).done) {
    const { subject, advise: hasAdvice } = task.outcome;
    const moved = emotion === 'happiness' || emotion === 'sadness';
    const wantsNews = frameOf(belief, task).placed && (feedback !== null || !moved);
    if (wantsNews && subject) send(step, { type: 'report', subject }, task);
    else if (wantsNews) say(step, 'withStaff', { task: task.name });
    else if (hasAdvice && (feedback || !vents)) advise(step, task);
    else say(step, 'okay');
  } else if (step.intent === OUT_OF_SCOPE && declines && !(vents && (belief.active || feedback))) {
    fail(step, 'outOfScope');
    step.unanswered = true;
  } else if (task && readableFor(task, utterance).length > 0) say(step, 'okay');
  else if (!vents || wonders) fail(step, 'notUnderstood');
}

/** Opens the reply with an apology or a line of care. Each kind of care is given once in a conversation. */
export function acknowledge(step: Step): void {
  const { belief, utterance } = step;
  const emotion = emotionOf(utterance);
  const care = CARE[emotion];
  const given = belief.acknowledged.some((earlier) => CARE[earlier] === care);
  const apologises = complains(utterance) && utterance.feedback?.reaction !== 'ask_for_clarification';

  if (apologises) {
    const rude = utterance.feedback?.error === 'lack_of_sociality';
    if (!hasSaid(step, 'notUnderstood')) step.statements.unshift({ say: rude ? 'apologyForRudeness' : 'apology' });
  } else if (
    care &&
    !given &&
    !(step.failed && emotion === 'happiness') &&
    !hasSaid(step, 'goodbye', 'thanks', 'hello', 'repeat')
  ) {
    belief.acknowledged.push(emotion);
    const others = step.statements.filter((statement) => !('say' in statement && statement.say === 'smallTalk'));
    step.statements = [{ say: care }, ...others];
  }
  if (emotion === 'stressed' && !belief.acknowledged.includes(emotion)) belief.acknowledged.push(emotion);
}

/** Offers a person after two failures in a row, to anger that comes first or with falling satisfaction, or for want of an answer. */
export function escalate(step: Step): void {
  const { belief, utterance } = step;
  const { score } = utterance.satisfaction;
  const souring = emotionOf(utterance) === 'anger' && score < (belief.satisfaction ?? Infinity);
  belief.satisfaction = score;
  belief.failures = step.failed || complains(utterance) ? belief.failures + 1 : 0;

  const stuck = belief.failures > 0 && belief.failures % FAILURES_BEFORE_A_PERSON === 0;
  const needed = souring || stuck || hasSaid(step, 'noAnswer', 'partlyAnswered');
  const called = errandsOf(step).some(({ type }) => type === 'callStaff');
  if (!needed || called || hasSaid(step, 'goodbye', 'repeat')) return;
  // A pending question stays the one that a yes answers, so the offer then comes as a remark with a button.
  if (belief.prompt.type === 'task' && errandsOf(step).length === 0) belief.prompt = { type: 'offerPerson' };
  else say(step, 'personAvailable');
}
