import type { Understood } from '../../contract/turn.js';
import type { Belief } from '../../dialogue/belief.js';
import { QUESTION } from '../../dialogue/labels.js';
import { promptedTask, taskInHand } from '../../dialogue/prompt.js';
import type { Shortcut } from '../../dialogue/shortcut.js';
import { choicesOf, isTicketTask, type Slot, serviceSlotOf, slotOf, type Task } from '../../dialogue/task.js';
import type { Reading } from '../../dialogue/utterance.js';
import { capitalised, render } from './template.js';
import type { Wording } from './wording.js';

export interface Button {
  text: string;
  shortcut: Shortcut;
  /** It asks for a service from its beginning. */
  opens?: boolean;
}

export interface Panel {
  belief: Belief;
  tasks: Task[];
  offered: string[];
  wording: Wording;
}

const MAX_CHOICES = 6;

export function serviceButtons({ tasks, offered, wording }: Omit<Panel, 'belief'>): Button[] {
  const services = [...tasks.filter((task) => !task.startedBy), { name: QUESTION, title: wording.buttons.question }];
  return services
    .filter(({ name }) => offered.includes(name))
    .map(({ name, title }) => ({ text: title, shortcut: { intent: name }, opens: true }));
}

export const personButton = ({ buttons }: Wording): Button => ({
  text: buttons.person,
  shortcut: { act: 'ask_person' },
});

const changeText = ({ buttons }: Wording, { label }: Slot): string => render(buttons.change, { label }) ?? label;

function shownTask({ belief, tasks }: Panel): Task | undefined {
  const latest = Object.keys(belief.frames).at(-1);
  return taskInHand(belief, tasks) ?? tasks.find(({ name }) => name === latest);
}

/** The values of the current or latest task, each with the text that changes it. */
export function understoodOf(panel: Panel): Understood[] {
  const task = shownTask(panel);
  const values = (task && panel.belief.frames[task.name]?.values) ?? {};
  return (task?.slots ?? []).flatMap((slot) => {
    const display = values[slot.name]?.display;
    const change = changeText(panel.wording, slot);
    return display === undefined ? [] : [{ slot: slot.name, label: capitalised(slot.label), display, change }];
  });
}

const changeButtons = (panel: Panel): Button[] =>
  understoodOf(panel).map(({ slot, change }) => ({
    text: change,
    shortcut: { intent: shownTask(panel)?.name, change: slot },
  }));

const valueButtons = (task: Task, slot: string, readings: Reading[]): Button[] =>
  readings.slice(0, MAX_CHOICES).map((reading) => ({
    text: capitalised(reading.display),
    shortcut: { intent: task.name, value: { slot, reading } },
  }));

/** After advice on something that is done at a counter: a ticket for that counter. */
function ticketButtons({ belief, tasks, offered, wording }: Panel): Button[] {
  const advised = taskInHand(belief, tasks);
  const ticket = tasks.find((task) => isTicketTask(task) && offered.includes(task.name));
  const slot = ticket && serviceSlotOf(ticket);
  if (!advised?.outcome.advise || !ticket || !slot) return [];
  const service = choicesOf(slot).filter(({ value }) => value === advised.counterService);
  return valueButtons(ticket, slot.name, service).map((button) => ({ ...button, text: wording.buttons.ticket }));
}

function promptButtons(panel: Panel): Button[] {
  const { belief, tasks, wording } = panel;
  const { prompt } = belief;
  const yes: Button = { text: wording.buttons.yes, shortcut: { act: 'affirm' } };
  const no: Button = { text: wording.buttons.no, shortcut: { act: 'deny' } };
  const task = promptedTask(belief, tasks);
  const slot = task && (prompt.type === 'slot' ? slotOf(task, prompt.slot) : serviceSlotOf(task));
  const choices = task && slot ? valueButtons(task, slot.name, choicesOf(slot)) : [];
  switch (prompt.type) {
    case 'none':
    case 'question':
      return [];
    case 'task':
      return [...ticketButtons(panel), ...serviceButtons(panel)];
    case 'slot': {
      const doubt = belief.frames[prompt.task]?.doubts[prompt.slot];
      if (task && doubt?.reason === 'ambiguous') return valueButtons(task, prompt.slot, doubt.readings);
      if (doubt?.reason === 'fallback') return [no];
      return slot?.type === 'boolean' ? [yes, no] : choices;
    }
    case 'confirm':
      return [yes, no, { text: wording.buttons.cancel, shortcut: { act: 'cancel' } }];
    case 'whichSlot':
      return changeButtons(panel);
    case 'whichTask': {
      const offers = serviceButtons(panel).filter(({ shortcut }) => prompt.tasks.includes(shortcut.intent ?? ''));
      return offers.length > 1 ? offers : [yes, no];
    }
    case 'offerTicket':
      return [...choices, no];
    case 'offerPerson':
    case 'confirmCancel':
      return [yes, no];
  }
}

/** The quick replies under a reply. */
export function shownButtons(panel: Panel): Button[] {
  const { question } = panel.belief;
  const products = (question?.products ?? []).map((product) => ({
    text: capitalised(product),
    shortcut: { intent: QUESTION },
  }));
  const more: Button = { text: panel.wording.buttons.more, shortcut: { intent: QUESTION, act: 'tell_more' } };
  return [...products, ...(question?.answers.some(({ rest }) => rest) ? [more] : []), ...promptButtons(panel)];
}

/** The button that a text stands for: a quick reply, or one of those that a screen may show at any time. */
export function buttonFor(text: string, panel: Panel): Button | undefined {
  const wanted = text.trim().toLowerCase();
  const always = [personButton(panel.wording), ...serviceButtons(panel), ...changeButtons(panel)];
  return [...shownButtons(panel), ...always].find((button) => button.text.toLowerCase() === wanted);
}
