import { promptedTask, taskInHand } from '../prompt.js';
import { choicesOf, serviceSlotOf, type Task } from '../task.js';
import { cancel, isServed, start } from './agenda.js';
import { readableFor } from './mentions.js';
import { serve } from './serve.js';
import { ask, frameOf, type Step, say, send, taskNamed } from './step.js';

/** Starts a ticket for the queue of the task in hand, where that task has one. */
function acceptTicket(step: Step, ticket: Task): void {
  const service = taskInHand(step.belief, step.setting.tasks)?.counterService;
  if (!isServed(step, ticket)) return;
  start(step, ticket);
  step.intent = ticket.intent;
  const slot = serviceSlotOf(ticket);
  const reading = slot && choicesOf(slot).find(({ value }) => value === service);
  if (slot && reading) frameOf(step.belief, ticket).values[slot.name] = reading;
}

function accept(step: Step): void {
  const { prompt } = step.belief;
  const task = promptedTask(step.belief, step.setting.tasks);
  if (prompt.type === 'offerPerson') send(step, { type: 'callStaff' });
  else if (prompt.type === 'offerTicket' && task) acceptTicket(step, task);
  else if (prompt.type === 'confirmCancel' && task) cancel(step, task);
  else if (prompt.type === 'whichTask') {
    const [only, other] = prompt.tasks.map((name) => taskNamed(step.setting, name));
    if (only && !other) serve(step, only);
    else ask(step, prompt);
  }
}

/** Hears a plain yes or no to a question of ours that is neither a slot nor a read-back. */
export function answerOffer(step: Step): void {
  const { belief, utterance, setting } = step;
  const isOffer = ['offerPerson', 'offerTicket', 'confirmCancel', 'whichTask'].includes(belief.prompt.type);
  const saysMore = utterance.questions.length > 0 || setting.tasks.some((task) => readableFor(task, utterance).length);
  if (!isOffer || saysMore) return;
  const { label } = utterance.act;
  if (label === 'affirm' || (label === 'cancel' && belief.prompt.type === 'confirmCancel')) accept(step);
  else if (label === 'deny' || (label === 'cancel' && belief.prompt.type === 'offerTicket')) say(step, 'okay');
}
