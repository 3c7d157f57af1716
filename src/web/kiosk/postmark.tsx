import type { VNode } from 'preact';
import { timeText } from '../shared/format.js';
import { useScreen } from '../shared/screen.js';
import { useNow } from '../shared/use-now.js';

const WAVE_HEIGHTS = [34, 51, 68, 85];

/** Today's date and time, as a postmark. */
export function Postmark(): VNode {
  const { timeZone } = useScreen();
  const now = useNow(10_000);
  return (
    <svg class="postmark" viewBox="0 0 280 120" aria-hidden="true">
      {WAVE_HEIGHTS.map((y) => (
        <path key={y} d={`M2 ${y}q19-12 38 0t38 0 38 0 38 0`} />
      ))}
      <circle cx="220" cy="60" r="57" />
      <circle cx="220" cy="60" r="50" stroke-dasharray="0.1 5.9" />
      <text x="220" y="57" font-size="19">
        {timeText(now, 'day', timeZone).toUpperCase()}
      </text>
      <text x="220" y="79" font-size="16">
        {timeText(now, 'time', timeZone)}
      </text>
    </svg>
  );
}
