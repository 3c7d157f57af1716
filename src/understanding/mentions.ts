// From the model's spans to slot values.
import type { SlotShape, SlotType } from '../dialogue/slot.js';
import type { Mention, Reading } from '../dialogue/utterance.js';
import { readSlot } from './slots/read-slot.js';
import type { Surroundings } from './slots/reader.js';
import type { Span, TaggedSpan } from './spans.js';

/** The whole of what a span belongs to, for the types whose exact edges a tagger may miss. */
const EXTENTS: Partial<Record<SlotType, RegExp>> = {
  phone: /\+?\(?\d(?:[ ./()-]{0,2}\d){5,14}/g,
  email: /[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}/g,
  weight: /\d+(?:[.,]\d+)? ?(?:kg|g|grams?|lbs?|pounds?|oz)?\b/gi,
  money: /\d+(?:[.,]\d+)?/g,
};
const MAX_BARE_ANSWER_WORDS = 3;

const endOf = ({ start, text }: Span): number => start + text.length;

function covering(text: string, first: Span, last: Span): Span {
  const start = Math.min(first.start, last.start);
  return { text: text.slice(start, Math.max(endOf(first), endOf(last))), start };
}

const extentsOf = (text: string, type: SlotType): Span[] =>
  [...(EXTENTS[type] ? text.matchAll(EXTENTS[type]) : [])].map((match) => ({ text: match[0], start: match.index }));

const overlap = (one: Span, other: Span): boolean => one.start < endOf(other) && other.start < endOf(one);

/** A tag such as `delivery_option=express` carries its value. */
function taggedReadings(value: string, slot: SlotShape): Reading[] {
  if (slot.type === 'boolean') return [{ value: value === 'true', display: value === 'true' ? 'yes' : 'no' }];
  return (slot.options ?? [])
    .filter((option) => option.value === value)
    .map(({ label }) => ({ value, display: label }));
}

export class MentionReader {
  constructor(
    private readonly text: string,
    private readonly spans: readonly TaggedSpan[],
    private readonly surroundings: Surroundings,
  ) {}

  /** The mention of a slot that the model tags by name. Where it is given twice, the last valid value counts. */
  tagged(slot: SlotShape): Mention[] {
    const spans = this.spans.filter(({ tag }) => tag.split('=')[0] === slot.name);
    const mentions = spans.map((span) => this.#fromSpan(span, slot));
    const [first, last] = [spans[0], spans.at(-1)];
    if (!first || !last) return [];
    if (slot.type === 'choice' && !first.tag.includes('=')) return mentions;

    // One value may come in pieces: "Lyon, that's in France", or "tomorrow, I think, at 3".
    const pieces = spans.map((span) => span.text).join(' ');
    const joined = { slot: slot.name, ...covering(this.text, first, last), readings: this.#read(pieces, slot) };
    const valid = mentions.filter(({ readings }) => readings.length > 0);
    const joins = slot.type === 'place' || slot.type === 'datetime' || valid.length === 0;
    return joins && !first.tag.includes('=') && joined.readings.length > 0 ? [joined] : [valid.at(-1) ?? joined];
  }

  /** The answer to a question about `slot` in which the model saw no span, if a reader can vouch for it alone. */
  bareAnswer(slot: SlotShape): Mention[] {
    if (slot.type === 'phone' || slot.type === 'email') return this.#unclaimed(slot);
    const short = this.text.trim().split(/\s+/).length <= MAX_BARE_ANSWER_WORDS && !this.text.includes('?');
    const vouches = slot.type !== 'person' && (slot.type !== 'code' || /\d/.test(this.text));
    return short && vouches && this.spans.length === 0 ? this.#whole(slot) : [];
  }

  /** The mentions for a task that the model has never seen, found by the slots' types. */
  forOwnTask(
    slots: readonly SlotShape[],
    asked: readonly string[],
    typeOfTag: (tag: string) => SlotType | undefined,
  ): Mention[] {
    return slots.flatMap((slot) => {
      const rivals = slots.filter(({ type }) => type === slot.type);
      const isAsked = asked.includes(slot.name);
      // Of several slots of a type, only the question tells which is meant. A choice tells by its options.
      if (!isAsked && rivals.length > 1 && slot.type !== 'choice') return [];
      const borrowed = this.spans.filter(({ tag }) => typeOfTag(tag) === slot.type);
      const retagged = borrowed.map((span) => ({ ...span, tag: slot.name }));
      const byModel = (): Mention[] => new MentionReader(this.text, retagged, this.surroundings).tagged(slot);
      switch (slot.type) {
        case 'choice':
          return this.#whole(slot);
        case 'phone':
        case 'email':
          return borrowed.length > 0 ? byModel() : this.#unclaimed(slot);
        case 'person':
          return byModel();
        case 'datetime':
          return isAsked || borrowed.length > 0 ? this.#whole(slot) : [];
        default:
          return borrowed.length > 0 ? byModel() : isAsked ? this.#whole(slot) : [];
      }
    });
  }

  #read(words: string, slot: SlotShape): Reading[] {
    return readSlot(words, slot, this.surroundings);
  }

  #fromSpan(tagged: TaggedSpan, slot: SlotShape): Mention {
    const { tag, ...span } = tagged;
    const [, value] = tag.split('=');
    if (value) return { slot: slot.name, ...span, readings: taggedReadings(value, slot) };
    const claimed = (extent: Span): boolean => this.spans.some((other) => other.tag !== tag && overlap(other, extent));
    const whole = extentsOf(this.text, slot.type)
      .filter((extent) => overlap(extent, span) && (slot.type === 'email' || !claimed(extent)))
      .reduce((grown, extent) => covering(this.text, grown, extent), span);
    const readings = this.#read(whole.text, slot);
    return readings.length > 0
      ? { slot: slot.name, ...whole, readings }
      : { slot: slot.name, ...span, readings: this.#read(span.text, slot) };
  }

  #valid(spans: readonly Span[], slot: SlotShape): Mention[] {
    return spans
      .map((span) => ({ slot: slot.name, ...span, readings: this.#read(span.text, slot) }))
      .filter(({ readings }) => readings.length > 0);
  }

  #whole(slot: SlotShape): Mention[] {
    return this.#valid([{ text: this.text, start: 0 }], slot);
  }

  #unclaimed(slot: SlotShape): Mention[] {
    const free = extentsOf(this.text, slot.type).filter((extent) => !this.spans.some((span) => overlap(span, extent)));
    const found = this.#valid(free, slot);
    return found.length === 1 ? found : [];
  }
}
