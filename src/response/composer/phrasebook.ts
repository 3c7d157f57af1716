import { type Belief, displayedValues, plainValues } from '../../dialogue/belief.js';
import type { PhraseKey, Remark } from '../../dialogue/statement.js';
import { choicesOf, readingOf, type Slot, slotOf } from '../../dialogue/task.js';
import { allOf, capitalised, type Fillings, oneOf, render } from './template.js';
import type { Phrase, Register, WordedTask, Wording } from './wording.js';

/** All that the wording of one reply draws on. */
export interface Scene {
  wording: Wording;
  tasks: WordedTask[];
  belief: Belief;
  /** What this terminal does, as "send a parcel or top up a phone". */
  services: string;
  customer?: string;
}

const MAX_OPTIONS_SAID = 6;

/** A slot's own question stands in for the more particular ones, unless the slot words those too. */
const STAND_INS: Partial<Record<PhraseKey, PhraseKey>> = { askChoice: 'ask', askYesOrNo: 'ask', askAgain: 'ask' };

export function taskFillings(task: WordedTask, belief: Belief): Fillings {
  const frame = belief.frames[task.name];
  const settled = Object.entries(frame?.values ?? {}).filter(([slot]) => frame?.doubts[slot]?.reason !== 'ambiguous');
  const values = Object.fromEntries(settled);
  return { ...task.constants, ...task.outcome.advise?.(plainValues(values)), ...displayedValues(values) };
}

function slotFillings(slot: Slot, value: string | undefined): Fillings {
  const choices = choicesOf(slot).map(({ display }) => display);
  const said = choices.length > MAX_OPTIONS_SAID ? [...choices.slice(0, MAX_OPTIONS_SAID - 1), 'another'] : choices;
  const [min, max] = [slot.limits.min, slot.limits.max].map((limit) =>
    limit === undefined ? undefined : readingOf(slot, limit).display,
  );
  return { label: slot.label, value, options: oneOf(said), min, max };
}

/** The phrases for a remark, the most particular first: the slot's, the task's, the general one. */
function phrasesFor({ say, slot }: Remark, task: WordedTask | undefined, wording: Wording): Phrase[] {
  const own = slot === undefined ? undefined : task?.slotPhrases[slot];
  const standIn = STAND_INS[say];
  return [own?.[say], standIn && own?.[standIn], task?.phrases[say], wording.phrases[say]].filter((phrase) => !!phrase);
}

function renderings(remark: Remark, register: Register, scene: Scene): string[] {
  const task = scene.tasks.find(({ name }) => name === remark.task);
  const slot = task && remark.slot !== undefined ? slotOf(task, remark.slot) : undefined;
  const values = remark.slots?.map((name) =>
    renderings({ say: 'value', task: task?.name, slot: name }, register, scene),
  );
  const given = Object.entries(remark.fill ?? {}).map(([name, words]) => [name, oneOf([words].flat())]);
  const fillings: Fillings = {
    ...(task && taskFillings(task, scene.belief)),
    ...(task && slot && slotFillings(slot, scene.belief.frames[task.name]?.values[slot.name]?.display)),
    ...(values && { values: allOf(values.flatMap((wordings) => wordings.slice(0, 1))) }),
    ...Object.fromEntries(given),
    customer: scene.customer,
    services: scene.services,
  };
  for (const phrase of phrasesFor(remark, task, scene.wording)) {
    for (const templates of [phrase[register] ?? [], phrase.usual]) {
      const texts = templates.flatMap((template) => render(template, fillings) ?? []);
      if (texts.length > 0) return texts;
    }
  }
  return [];
}

/** Every way to say a remark in a register. */
export const wordingsOf = (remark: Remark, register: Register, scene: Scene): string[] =>
  renderings(remark, register, scene).map(capitalised);
