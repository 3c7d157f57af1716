import type { SlotShape, SlotType } from '../../dialogue/slot.js';
import { readMoney, readNumber } from './amount.js';
import { readChoice } from './choice.js';
import { readCode } from './code.js';
import { readDateTime } from './datetime.js';
import { readEmail } from './email.js';
import { readPerson } from './person.js';
import { readPhone } from './phone.js';
import { readPlace } from './place.js';
import { asReading, type Reader, type Surroundings } from './reader.js';
import { readWeight } from './weight.js';

/** No value is longer, and the bound keeps every reader quick on any input. */
const MAX_SPAN_LENGTH = 300;

const READERS: Record<SlotType, Reader> = {
  place: readPlace,
  weight: readWeight,
  phone: readPhone,
  money: readMoney,
  number: readNumber,
  person: readPerson,
  email: readEmail,
  datetime: readDateTime,
  code: readCode,
  choice: readChoice,
  // Yes and no are dialogue acts, which the policy applies to the question that it asked.
  boolean: () => [],
  text: (words) => asReading(words.trim()),
};

export const readSlot: Reader = (words, slot, surroundings) =>
  words.length > MAX_SPAN_LENGTH ? [] : READERS[slot.type](words, slot, surroundings);

const SAMPLES = ['tomorrow at 10', 'Friday 3 May', 'two kilos', '347 555 0182', 'Lisbon', 'ten euros'];

/** The readers' libraries load data and compile patterns on first use, which would hold a turn up for 100 ms. */
export function warmUpReaders(slots: readonly SlotShape[], surroundings: Surroundings): void {
  for (const slot of slots) for (const words of SAMPLES) readSlot(words, slot, surroundings);
}
