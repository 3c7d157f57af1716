import { type Doubt, differences, type Frame, plainValues } from '../belief.js';
import type { PhraseKey } from '../statement.js';
import { readingOf, type Slot, slotOf, type Task, withinLimits } from '../task.js';
import type { Mention, Reading } from '../utterance.js';
import { matchHost, ownerOf } from './hosts.js';
import { mentionsFor } from './mentions.js';
import { fail, frameOf, type Step, say } from './step.js';

function hold(frame: Frame, slot: string, reading: Reading, doubt?: Doubt): void {
  // Deleted first, so that the values stay in the order in which they were given.
  delete frame.values[slot];
  frame.values[slot] = reading;
  delete frame.doubts[slot];
  if (doubt) frame.doubts[slot] = doubt;
}

/** Of several readings, one that the customer has already given or been offered settles the matter. */
function preferKnown(readings: Reading[], frame: Frame, slot: string): Reading[] {
  const doubt = frame.doubts[slot];
  const known = doubt?.reason === 'ambiguous' ? doubt.readings : readings.length > 1 ? [frame.values[slot]] : [];
  const fitting = readings.flatMap(({ value, display }) => {
    const same = known.filter((reading) => reading?.value === value);
    return same.find((reading) => reading?.display === display) ?? same[0] ?? [];
  });
  return fitting.length > 0 ? fitting.slice(0, 1) : readings;
}

function refusalOf({ limits }: Slot, { value }: Reading): PhraseKey {
  if (limits.oneOf) return 'notAnOption';
  return Number(value) > (limits.max ?? Infinity) ? 'tooHigh' : 'tooLow';
}

function take(step: Step, task: Task, slot: Slot, mention: Mention): void {
  const frame = frameOf(step.belief, task);
  const about = { task: task.name, slot: slot.name };
  const readings = mention.readings.map(({ value, display }) => readingOf(slot, value, display));
  const [reading, ...rivals] = preferKnown(readings, frame, slot.name);

  if (!reading) fail(step, 'unreadable', about);
  else if (!withinLimits(slot, reading.value)) {
    fail(step, refusalOf(slot, reading), { ...about, fill: { given: reading.display } });
    if (slot.limits.keep) hold(frame, slot.name, reading);
    else if (frame.values[slot.name] && !frame.doubts[slot.name]) say(step, 'kept', about);
  } else if (slot.directory) {
    const host = matchHost(reading, frame, slot.name, step.setting.findHosts);
    hold(frame, slot.name, host.reading, host.namesakes ? { reason: 'namesakes' } : undefined);
  } else {
    const doubt: Doubt = { reason: 'ambiguous', readings: [reading, ...rivals] };
    hold(frame, slot.name, reading, rivals.length > 0 ? doubt : undefined);
  }
}

/** An address stands in for a name that was asked for, or tells namesakes apart. */
function identify(step: Step, frame: Frame, slot: Slot): void {
  const name = slot.identifies;
  const email = frame.values[slot.name];
  if (!name || !email) return;
  const ambiguous = frame.doubts[name]?.reason === 'namesakes';
  if (!ambiguous && (frame.values[name] || !step.utterance.asked.includes(name))) return;
  const owner = ownerOf(String(email.value), frame, name, step.setting.findHosts);
  if (owner) hold(frame, name, owner);
  else if (step.utterance.asked.includes(name)) delete frame.doubts[name];
}

/** The mention that counts for each slot: the last readable one, else the last. */
function latestMentions(mentions: Mention[]): Map<string, Mention> {
  const readableLast = mentions.toSorted((a, b) => Math.sign(a.readings.length) - Math.sign(b.readings.length));
  return new Map(readableLast.map((mention) => [mention.slot, mention]));
}

/** Puts the turn's values into a task's frame, and returns the slots that have changed. */
export function fill(step: Step, task: Task): string[] {
  const frame = frameOf(step.belief, task);
  const before = plainValues(frame.values);
  const doubted = Object.keys(frame.doubts);
  const mentions = latestMentions(mentionsFor(task, step.utterance));
  const position = step.statements.length;

  for (const slot of task.slots) {
    const mention = mentions.get(slot.name);
    // Stray words that read as nothing are worth a remark only where a value was wanted or may be meant to change.
    const matters = step.utterance.asked.includes(slot.name) || slot.name in before;
    if (mention && (mention.readings.length > 0 || matters)) take(step, task, slot, mention);
  }
  for (const slot of task.slots) if (mentions.has(slot.name)) identify(step, frame, slot);

  const changed = differences(before, plainValues(frame.values));
  const accepted = Object.entries(frame.values).flatMap(([name, { value }]) => {
    const slot = slotOf(task, name);
    const isNews = changed.includes(name) || doubted.includes(name);
    return slot && isNews && !frame.doubts[name] && withinLimits(slot, value) ? [name] : [];
  });
  if (accepted.length > 0) {
    const replaces = accepted.some((name) => name in before && !doubted.includes(name));
    step.statements.splice(position, 0, { say: replaces ? 'corrected' : 'noted', task: task.name, slots: accepted });
  }
  if (changed.length > 0 || accepted.length > 0) step.handled = true;
  return changed;
}
