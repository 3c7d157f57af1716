import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Turn } from '../../../contract/turn.js';
import { TurnWorkings } from './turn-workings.js';

/** How each turn was understood and answered. It follows the latest turn, and can go back to any other. */
export function Inspector({ turns }: { turns: Turn[] }): VNode {
  const [choice, setChoice] = useState({ index: 0, among: 0 });
  const turn = turns[choice.among === turns.length ? choice.index : turns.length - 1];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <aside class="inspector" aria-labelledby="inspector" tabIndex={0}>
      <div class="row">
        <h2 id="inspector">Inspector</h2>
        {turns.map((other, index) => (
          <button
            key={other.turnId}
            type="button"
            aria-label={`Turn ${index + 1}`}
            aria-pressed={other === turn}
            onClick={() => setChoice({ index, among: turns.length })}
          >
            {index + 1}
          </button>
        ))}
      </div>
      {turn ? (
        <TurnWorkings turn={turn} />
      ) : (
        <p class="muted">Say something to see how it is understood and answered.</p>
      )}
    </aside>
  );
}
