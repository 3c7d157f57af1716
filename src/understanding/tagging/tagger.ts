// Decodes the model's word tags together with what else is known: the intent, the question, and the slots' types.
import { OUT_OF_SCOPE, QUESTION } from '../../dialogue/labels.js';
import type { SlotShape, SlotType, TaskShape } from '../../dialogue/slot.js';
import { softmax, sum } from '../../inference/vectors.js';
import type { Perception } from '../encoder.js';
import { bestPath } from './best-path.js';
import { extentsOf } from './extents.js';
import { argMax, endOf, type Run, runsOf, type Span } from './spans.js';

export interface TaggedSpan extends Span {
  slot: string;
  type: SlotType;
  /** Of a choice whose tag carries it, as `delivery_option=express` does. */
  value?: string;
  confidence: number;
}

export interface Expectation {
  topic: string | null;
  asked: readonly string[];
  /** The turn may be for an operator's own task, which borrows spans of any type. */
  anyTask: boolean;
}

interface Tag {
  slot: SlotShape;
  task: string;
  value?: string;
  /** Tags that mark the same kind of words and differ only in role or value, as guest and host do. */
  family: string;
}

/** Added to a tag's logit. A reader vouches for most values, but nothing checks a name or a code. */
const BONUS = { asked: 2, checked: 1.2, name: -0.5, impossible: -30 };
/** An intent this likely gives its slots their full chance. */
const LIKELY_INTENT = 0.2;
/** A second name takes a free role that is at least this likely, rather than replace the first. */
const PLAUSIBLE_ROLE = 0.05;

const hasRoles = ({ type }: SlotShape): boolean => type === 'person' || type === 'email';

function tagOf(name: string, tasks: readonly TaskShape[]): Tag | undefined {
  const [slotName, value] = name.split('=');
  const [tag] = tasks.flatMap(({ name: task, slots }) =>
    slots.filter((slot) => slot.name === slotName).map((slot) => ({ slot, task, value })),
  );
  return tag && { ...tag, family: hasRoles(tag.slot) ? tag.slot.type : tag.slot.name };
}

function priorOf({ slot, task, value }: Tag, seen: Perception, { topic, asked, anyTask }: Expectation): number {
  if (asked.includes(slot.name)) return value ? 0 : BONUS.asked;
  const chanceOf = (intent: string): number =>
    sum([...seen.intent, ...seen.also].map(({ label, confidence }) => (label === intent ? confidence : 0)));
  // A question that the model takes for off topic may still name a payment slip.
  const chance = chanceOf(task) + (task === QUESTION ? chanceOf(OUT_OF_SCOPE) : 0);
  const inPlay = anyTask ? 1 : Math.max(chance / LIKELY_INTENT, task === topic ? 0.2 : 0.001);
  const checking = value ? 0 : slot.type === 'person' || slot.type === 'code' ? BONUS.name : BONUS.checked;
  return Math.log(Math.min(inPlay, 1)) + checking;
}

export class Tagger {
  /** In the model's order. None for "no slot", and for a slot that the config lacks. */
  readonly #tags: (Tag | undefined)[];
  readonly #relatives: number[][];

  constructor(names: readonly string[], tasks: readonly TaskShape[]) {
    this.#tags = names.map((name) => tagOf(name, tasks));
    this.#relatives = this.#tags.map((tag, own) =>
      tag ? this.#tags.flatMap((other, index) => (other?.family === tag.family ? index : [])) : [own],
    );
  }

  knows(slot: string): boolean {
    return this.#tags.some((tag) => tag?.slot.name === slot);
  }

  spansOf(text: string, seen: Perception, expectation: Expectation): TaggedSpan[] {
    const chances = this.#chances(text, seen, expectation);
    // A name that is half guest and half host is still wholly a name, so the likelier role stands for both.
    const logits = chances.map((row) =>
      row.map((chance, tag) => {
        const family = this.#relatives[tag]?.map((relative) => row[relative] ?? 0) ?? [];
        return Math.log((chance * sum(family)) / Math.max(...family));
      }),
    );
    const path = bestPath(text, seen.words, logits, (tag) => this.#tags[tag]?.slot.type === 'person');
    const runs = runsOf(text, seen.words, path);
    const guesses = runs
      .filter((run) => /[\p{L}\p{N}]/u.test(run.text))
      .map((run) => {
        const rows = chances.slice(run.first, run.end);
        const mean = this.#tags.map((_, tag) => sum(rows.map((row) => row[tag] ?? 0)) / rows.length);
        return { run, tag: path[run.first] ?? 0, mean };
      });
    return this.#castRoles(guesses).sort((a, b) => a.start - b.start);
  }

  #chances(text: string, seen: Perception, expectation: Expectation): number[][] {
    const priors = this.#tags.map((tag, index) => (tag ? priorOf(tag, seen, expectation) : index && BONUS.impossible));
    const addresses = text.includes('@') ? extentsOf(text, 'email') : [];
    return seen.words.map(({ start }, index) => {
      const inAddress = addresses.some((address) => start >= address.start && start < endOf(address));
      const fits = (tag: number): boolean => !inAddress || tag === 0 || this.#tags[tag]?.slot.type === 'email';
      return softmax(
        priors.map((prior, tag) => (seen.tags[index]?.[tag] ?? 0) + (fits(tag) ? prior : BONUS.impossible)),
      );
    });
  }

  /** The surest span of each role keeps it. Two different people cannot both be the guest. */
  #castRoles(guesses: { run: Run; tag: number; mean: number[] }[]): TaggedSpan[] {
    const cast = new Map<number, string>();
    return guesses
      .sort((a, b) => (b.mean[b.tag] ?? 0) - (a.mean[a.tag] ?? 0))
      .flatMap(({ run: { text, start }, tag: guessed, mean }) => {
        const relatives = this.#relatives[guessed] ?? [];
        const holder = cast.get(guessed);
        const isAnother = holder !== undefined && !holder.includes(text) && !text.includes(holder);
        const isFree = (tag: number): boolean =>
          relatives.includes(tag) && !guesses.some((other) => other.tag === tag) && !cast.has(tag);
        const open = mean.map((chance, tag) => (isFree(tag) && chance >= PLAUSIBLE_ROLE ? chance : 0));
        const movable = isAnother && hasRoles((this.#tags[guessed] as Tag).slot);
        const role = (movable && argMax(open)) || guessed;
        if (!cast.has(role)) cast.set(role, text);
        const tag = this.#tags[role];
        return tag
          ? { text, start, slot: tag.slot.name, type: tag.slot.type, value: tag.value, confidence: mean[role] ?? 0 }
          : [];
      });
  }
}
