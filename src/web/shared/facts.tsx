import type { ComponentChildren, VNode } from 'preact';
import type { Value } from '../../contract/turn.js';
import { words } from './format.js';

/** Labelled values. One that is missing is left out. */
export function Facts({ of }: { of: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(of).map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

const YES_NO = new Map<Value, string>([
  [true, 'Yes'],
  [false, 'No'],
]);

/** Slots under their own names, for staff. */
export function SlotFacts({ slots }: { slots: Record<string, Value> }): VNode {
  const worded = Object.entries(slots).map(([name, value]) => [words(name), YES_NO.get(value) ?? String(value)]);
  return <Facts of={Object.fromEntries(worded)} />;
}
