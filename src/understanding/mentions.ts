// From the model's spans to slot values.
import type { SlotShape } from '../dialogue/slot.js';
import type { Mention, Reading } from '../dialogue/utterance.js';
import { plainWords } from '../dialogue/words.js';
import { readSlot } from './slots/read-slot.js';
import type { Surroundings } from './slots/reader.js';
import { extentsOf } from './tagging/extents.js';
import { covering, overlap, type Span } from './tagging/spans.js';
import type { TaggedSpan } from './tagging/tagger.js';

const MAX_BARE_ANSWER_WORDS = 3;
/** Words that read as nothing are worth telling the customer about only when they were surely meant as a value. */
const SURELY_MEANT = 0.9;
/** Of two values that the model is about as sure of, the later one is the correction. */
const ABOUT_AS_SURE = 0.02;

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

  /** The mention of a slot that the model tags by name. */
  tagged(slot: SlotShape): Mention[] {
    return this.#fromSpans(
      this.spans.filter((span) => span.slot === slot.name),
      slot,
    );
  }

  /** The answer to a question about `slot` in which the model saw no span, if a reader can vouch for it alone. */
  bareAnswer(slot: SlotShape): Mention[] {
    if (slot.type === 'phone' || slot.type === 'email') return this.#unclaimed(slot);
    const short = this.text.trim().split(/\s+/).length <= MAX_BARE_ANSWER_WORDS && !this.text.includes('?');
    const vouches = slot.type !== 'person' && (slot.type !== 'code' || /\d/.test(this.text));
    const mentions = short && vouches && this.spans.length === 0 ? this.#whole(slot) : [];
    // Nearly any word is some town's other name, so several words must all be in the place's own.
    const words = plainWords(this.text);
    const spellsOut = ({ display }: Reading): boolean => words.every((word) => plainWords(display).includes(word));
    return mentions.filter(({ readings }) => slot.type !== 'place' || words.length === 1 || readings.some(spellsOut));
  }

  /** The mentions of slots that the model has never seen, found by their types. */
  byType(slots: readonly SlotShape[], asked: readonly string[]): Mention[] {
    return slots.flatMap((slot) => {
      if (slot.type === 'choice') return this.#whole(slot);
      const isAsked = asked.includes(slot.name);
      // Of several slots of a type, only the question tells which is meant.
      if (!isAsked && slots.some((other) => other !== slot && other.type === slot.type)) return [];
      const borrowed = this.spans.filter(({ type, value }) => type === slot.type && !value);
      if (slot.type === 'datetime') return isAsked || borrowed.length > 0 ? this.#whole(slot) : [];
      if (borrowed.length > 0 || slot.type === 'person') return this.#fromSpans(borrowed, slot);
      if (slot.type === 'phone' || slot.type === 'email') return this.#unclaimed(slot);
      return isAsked ? this.#whole(slot) : [];
    });
  }

  #mention(span: Span, slot: SlotShape, words: string = span.text): Mention {
    return { slot: slot.name, text: span.text, start: span.start, readings: readSlot(words, slot, this.surroundings) };
  }

  #fromSpans(spans: readonly TaggedSpan[], slot: SlotShape): Mention[] {
    const [first, last] = [spans[0], spans.at(-1)];
    if (!first || !last) return [];
    const valid = spans
      .map((span) => ({ mention: this.#fromSpan(span, slot), confidence: span.confidence }))
      .filter(({ mention }) => mention.readings.length > 0);
    const surest = Math.max(...valid.map(({ confidence }) => confidence));
    const likely = valid.filter(({ confidence }) => confidence >= surest - ABOUT_AS_SURE).map(({ mention }) => mention);
    // A question may compare two payment slips, so each named choice counts.
    if (likely.length > 0 && slot.type === 'choice' && !first.value) return likely;
    if (first.value) return likely.slice(-1);

    // One value may come in pieces: "tomorrow, I think, at 3", or a number with a pause in it.
    const joined = this.#mention(covering(this.text, first, last), slot, spans.map(({ text }) => text).join(' '));
    if (likely.length > 0) return slot.type === 'datetime' && joined.readings.length > 0 ? [joined] : likely.slice(-1);
    return joined.readings.length > 0 || spans.some(({ confidence }) => confidence >= SURELY_MEANT) ? [joined] : [];
  }

  #fromSpan(span: TaggedSpan, slot: SlotShape): Mention {
    const { text, start, value } = span;
    if (value) return { slot: slot.name, text, start, readings: taggedReadings(value, slot) };
    const isFree = (extent: Span): boolean =>
      !this.spans.some((other) => other.type !== span.type && overlap(other, extent));
    const whole = extentsOf(this.text, slot.type)
      .filter((extent) => overlap(extent, span) && isFree(extent))
      .reduce((grown, extent) => covering(this.text, grown, extent), { text, start });
    const widened = this.#mention(whole, slot);
    return widened.readings.length > 0 || whole.text === text ? widened : this.#mention(span, slot);
  }

  #valid(spans: readonly Span[], slot: SlotShape): Mention[] {
    return spans.map((span) => this.#mention(span, slot)).filter(({ readings }) => readings.length > 0);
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
