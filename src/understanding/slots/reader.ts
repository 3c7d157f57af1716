import type { SlotShape } from '../../dialogue/slot.js';
import type { Reading } from '../../dialogue/utterance.js';

export interface Surroundings {
  homeCountry: string;
  timeZone: string;
  now: Date;
}

/** Turns the words of a span into the values that they may mean: none when they are not a valid one. */
export type Reader = (words: string, slot: SlotShape, surroundings: Surroundings) => Reading[];

export const asReading = (value: string | undefined): Reading[] => (value ? [{ value, display: value }] : []);
