import type { VNode } from 'preact';
import type { Board } from '../../contract/staff/queue.js';
import { Icon } from '../shared/icon.js';

const EARLIER_CALLS = 5;

export function Calls({ calls: [latest, ...earlier] }: { calls: Board['calls'] }): VNode {
  return (
    <main>
      <div class="latest" aria-live="assertive" aria-atomic="true">
        <h1>{latest ? 'Now calling' : 'Please take a ticket at the kiosk'}</h1>
        {latest && (
          <p key={latest.at}>
            <strong>{latest.number}</strong>
            <span>
              <Icon name="arrow" /> Counter {latest.counter}
            </span>
          </p>
        )}
      </div>
      {earlier.length > 0 && (
        <table aria-label="Earlier calls">
          <thead>
            <tr>
              <th scope="col">Number</th>
              <th scope="col">Counter</th>
            </tr>
          </thead>
          <tbody>
            {earlier.slice(0, EARLIER_CALLS).map(({ number, counter, at, serving }) => (
              <tr key={`${number} ${at}`} class={serving ? undefined : 'over'}>
                <td>{number}</td>
                <td>{counter}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </main>
  );
}
