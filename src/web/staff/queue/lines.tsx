import type { VNode } from 'preact';
import type { Line } from '../../../contract/staff/queue.js';
import { words } from '../../shared/format.js';

export const serviceLabel = (lines: Line[], service: string): string =>
  words(lines.find((line) => line.service === service)?.label ?? service);

interface Props {
  lines: Line[];
  skipped: string[];
  onChange(skipped: string[]): void;
}

/** How long each line is, and which of them this counter calls from. */
export function Lines({ lines, skipped, onChange }: Props): VNode {
  const toggle = (service: string): void =>
    onChange(skipped.includes(service) ? skipped.filter((other) => other !== service) : [...skipped, service]);
  return (
    <fieldset class="figures" aria-label="Lines that this counter serves">
      {lines.map(({ service, waiting }) => (
        <label key={service} class="figure choice">
          <strong>{waiting}</strong>
          <span>
            {serviceLabel(lines, service)}{' '}
            <small>{skipped.includes(service) ? 'Not served here' : 'Served here'}</small>
          </span>
          <input type="checkbox" checked={!skipped.includes(service)} onChange={() => toggle(service)} />
        </label>
      ))}
    </fieldset>
  );
}
