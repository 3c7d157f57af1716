import { differences, plainValues } from '../belief.js';
import { slotOf, type Task } from '../task.js';
import { activate, begin, isServed, reopen, start, withdraw } from './agenda.js';
import { SURE_ENOUGH } from './confidence.js';
import { fill } from './fill.js';
import { givesNews, mentionsFor, readableFor } from './mentions.js';
import { objects } from './mood.js';
import { frameOf, type Step, say, send } from './step.js';

/** A new value undoes the outcome. An errand that the desk follows up outlives a change to a mere detail. */
const isDecisive = (task: Task, slot: string): boolean => slotOf(task, slot)?.required || !task.outcome.subject;

/** Asks for a slot again. Its value stays until a better one comes. */
export function dispute(step: Step, task: Task, slot: string): void {
  const frame = frameOf(step.belief, task);
  if (isDecisive(task, slot)) reopen(step, task);
  else activate(step, task);
  frame.doubts = { [slot]: { reason: 'disputed' }, ...frame.doubts };
  step.handled = true;
}

/** Impatient words sound like a new request, and must not cost a visitor the call to their host. */
const holdsVisit = ({ belief, cues }: Step, task: Task): boolean =>
  task.outcome.subject === 'visit' && belief.frames[task.name]?.placed !== undefined && !cues.pressed;

function startsAfresh(step: Step, task: Task): boolean {
  const { belief, utterance, cues } = step;
  if (task.startedBy) return utterance.act.label === task.startedBy;
  if (!cues.anew || utterance.change || utterance.feedback) return false;
  return givesNews(task, utterance, belief) || (readableFor(task, utterance).length === 0 && !holdsVisit(step, task));
}

/** The same request again: a second try after a refusal or a failed payment, or else a wish for news. */
function retry(step: Step, task: Task): void {
  const frame = frameOf(step.belief, task);
  if (frame.placed && task.outcome.subject !== 'order') return;
  if (frame.placed) {
    send(step, { type: 'report', subject: 'order' }, task);
    say(step, 'separateRequest', { task: task.name });
    delete frame.placed;
  }
  reopen(step, task);
  say(step, 'okay');
}

function restarts({ utterance }: Step): boolean {
  return utterance.act.label === 'restart' && utterance.act.confidence >= SURE_ENOUGH.toCancel;
}

/** A yes counts only when it is to these very values, and comes with no other value, doubt or objection. */
function confirms({ belief, utterance, failed }: Step, task: Task): boolean {
  const { prompt } = belief;
  const { act } = utterance;
  if (prompt.type !== 'confirm' || prompt.task !== task.name || act.label !== 'affirm') return false;
  const needed = task.outcome.binding ? SURE_ENOUGH.toConfirmBinding : SURE_ENOUGH.toConfirm;
  const { values, doubts } = frameOf(belief, task);
  const unchanged = differences(prompt.values, plainValues(values)).length === 0 && Object.keys(doubts).length === 0;
  return unchanged && !failed && !objects(utterance) && act.confidence >= needed;
}

function amend(step: Step, task: Task, changed: string[]): void {
  const { amendment } = task.outcome;
  const { done, placed, values, doubts } = frameOf(step.belief, task);
  if (!done || !placed || !amendment?.slots.some((slot) => changed.includes(slot) && !doubts[slot])) return;
  send(step, amendment.errand(plainValues(values)), task);
}

function takeValues(step: Step, task: Task): void {
  const frame = frameOf(step.belief, task);
  const changed = fill(step, task);
  if (frame.done && changed.some((name) => isDecisive(task, name))) reopen(step, task);
  else if (frame.done && changed.some((name) => name === task.outcome.fallback?.slot)) activate(step, task);
  amend(step, task, changed);

  const { change } = step.utterance;
  const gaveIt = mentionsFor(task, step.utterance).some((mention) => mention.slot === change);
  if (change && slotOf(task, change) && !gaveIt) dispute(step, task, change);
}

/** Applies the turn to a task: starts, resumes or restarts it, takes its values, and hears a yes to its read-back. */
export function serve(step: Step, task: Task): void {
  step.task = task;
  step.intent = task.intent;
  if (!isServed(step, task)) return;

  const { belief } = step;
  const frame = belief.frames[task.name];
  if (!frame || (frame.done && startsAfresh(step, task))) start(step, task);
  else if (frame.done && step.cues.anew && !step.utterance.feedback && !step.utterance.change) retry(step, task);
  else if (restarts(step) && !holdsVisit(step, task)) {
    if (task.outcome.binding) withdraw(step, task);
    begin(step, task);
    activate(step, task);
    say(step, 'restarted', { task: task.name });
  } else if (!frame.done && belief.active !== task.name) {
    activate(step, task);
    say(step, 'resumed', { task: task.name });
  } else if (step.cues.pressed && step.cues.anew) say(step, 'okay');
  belief.topic = task.name;

  takeValues(step, task);
  if (confirms(step, task)) {
    step.confirmed = true;
    step.handled = true;
  }
}

/** Keeps the second request of a turn, with its values, for when the first is done. */
export function queue(step: Step, task: Task): void {
  const { belief } = step;
  if (belief.active === task.name || !isServed(step, task)) return;
  if (belief.frames[task.name]?.done !== false) begin(step, task);
  belief.waiting = [...new Set([task.name, ...belief.waiting])];
  say(step, 'queued', { task: task.name });
  fill(step, task);
}
