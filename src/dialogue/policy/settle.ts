import type { Belief } from '../belief.js';
import type { Errand, Notice } from '../errand.js';
import type { PhraseKey, Statement } from '../statement.js';
import { isTicketTask, slotOf } from '../task.js';
import { activate } from './agenda.js';
import { type Decision, emptyDecision, type Setting, taskNamed } from './step.js';

/** After these the customer has something to do or to wait for, and "anything else?" would be in the way. */
const OCCUPYING_ACTIONS = ['payment.request', 'host.verify', 'staff.call'];

const INTENTIONS: Record<Errand['type'], PhraseKey | undefined> = {
  issueTicket: 'wouldIssueTicket',
  placeOrder: 'wouldPlaceOrder',
  verifyVisitor: 'wouldAskHost',
  amendVisit: undefined,
  tryAlternativeHost: 'wouldAskHost',
  checkOut: 'wouldTellStaff',
  callStaff: 'wouldTellStaff',
  recordRequest: 'wouldTellStaff',
  withdraw: 'wouldWithdraw',
  report: 'wouldReport',
};

function followUp(belief: Belief, notice: Notice, { tasks, offered }: Setting): void {
  if (notice.followUp === 'offerTicket') {
    const ticket = tasks.find((task) => isTicketTask(task) && offered.includes(task.intent));
    if (ticket) belief.prompt = { type: 'offerTicket', task: ticket.name };
  } else if (notice.followUp === 'askAlternativeHost') {
    const task = tasks.find(({ name, outcome }) => outcome.fallback && belief.frames[name]?.placed);
    const frame = task && belief.frames[task.name];
    const slot = task?.outcome.fallback?.slot;
    if (!task || !frame || !slot || !slotOf(task, slot)) return;
    frame.doubts[slot] = { reason: 'fallback' };
    delete frame.placed?.[slot];
    delete frame.values[slot];
    activate({ belief }, task);
    belief.prompt = { type: 'slot', task: task.name, slot };
  } else if (belief.prompt.type === 'task' && notice.actions.some(({ type }) => OCCUPYING_ACTIONS.includes(type))) {
    belief.prompt = { type: 'none' };
  }
}

function forgetRefused(decision: Decision, name: string | undefined, setting: Setting): void {
  const task = taskNamed(setting, name ?? null);
  if (!task) return;
  delete decision.belief.frames[task.name]?.placed;
  decision.progress = decision.progress.filter((entry) => entry.task !== task.intent || entry.step !== 'completed');
}

/** Puts the desk's notices, one for each errand, into a decision, and lets them change what is asked next. */
export function settle(decided: Decision, notices: Notice[], setting: Setting): Decision {
  const decision = structuredClone(decided);
  const unread = [...notices];
  decision.statements = decision.statements.flatMap((statement): Statement | Statement[] => {
    if (!('errand' in statement)) return statement;
    const { errand, task } = statement;
    const notice = unread.shift();
    // With no notice nothing was done, so the reply may only say what would come next.
    const intention = INTENTIONS[errand.type];
    if (!notice) return intention ? { say: intention, task } : [];
    Object.assign(decision.provides, notice.provides);
    if (notice.refused && errand.type !== 'report') forgetRefused(decision, task, setting);
    followUp(decision.belief, notice, setting);
    const stillStands = notice.refused && errand.type === 'withdraw' && decision.belief.active === task;
    return stillStands ? [{ text: notice.text }, { say: 'separateRequest', task }] : { text: notice.text };
  });
  return decision;
}

/** What to say of something that happened between turns. */
export function hear(belief: Belief, notice: Notice, setting: Setting): Decision {
  const decision = emptyDecision(belief, belief.topic ?? '');
  decision.statements.push({ text: notice.text });
  decision.provides = notice.provides;
  const { prompt, frames } = decision.belief;
  const admitted = notice.actions.some(({ type }) => type === 'turnstile.open');
  if (admitted && prompt.type === 'slot' && frames[prompt.task]?.doubts[prompt.slot]?.reason === 'fallback') {
    delete frames[prompt.task]?.doubts[prompt.slot];
    decision.belief.active = null;
  }
  if (decision.belief.active === null) decision.belief.prompt = { type: 'none' };
  followUp(decision.belief, notice, setting);
  return decision;
}
