import type { VNode } from 'preact';
import type { Understood } from '../../contract/turn.js';
import { capitalised } from '../shared/format.js';
import { Icon } from '../shared/icon.js';

export function UnderstoodCard({ values, onSay }: { values: Understood[]; onSay(text: string): void }): VNode {
  return (
    <section class={values.length > 0 ? 'understood' : 'understood blank'} aria-labelledby="understood">
      <h2 id="understood" class="eyebrow">
        Understood so far
      </h2>
      <ul>
        {values.map(({ slot, label, display, change }) => (
          <li key={slot}>
            <button type="button" onClick={() => onSay(change)}>
              <span class="unseen">Change </span>
              <small>{label}</small> <strong>{slot.includes('email') ? display : capitalised(display)}</strong>
              <Icon name="pencil" />
            </button>
          </li>
        ))}
      </ul>
      <small>{values.length > 0 ? 'Tap anything to change it.' : 'Your details appear here as we go.'}</small>
    </section>
  );
}
