import type { VNode } from 'preact';
import type { Value } from '../../../contract/turn.js';
import { Facts } from '../../shared/facts.js';
import { LOCALE, words } from '../../shared/format.js';

const countries = new Intl.DisplayNames(LOCALE, { type: 'region' });

function worded(slot: string, value: Value): string | undefined {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (slot === 'weight' && typeof value === 'number') return `${value} kg`;
  const text = String(value);
  return slot === 'destination' && /^[A-Z]{2}$/.test(text) ? countries.of(text) : text;
}

/** What a kiosk collected, as a clerk reads it. */
export function SlotFacts({ slots }: { slots: Record<string, Value> }): VNode {
  const facts = Object.entries(slots).map(([slot, value]) => [words(slot), worded(slot, value)]);
  return <Facts of={Object.fromEntries(facts)} />;
}
