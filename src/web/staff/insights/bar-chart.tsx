import type { VNode } from 'preact';
import type { Drilldown } from '../../../contract/staff/learning.js';
import { Bar } from '../../shared/bar.js';

/** A part of a chart that leads to conversations. */
export interface Figure extends Pick<Drilldown, 'by' | 'value'> {
  title: string;
}

export interface Datum extends Figure {
  size: number;
  /** The size in words, where it is not a count. */
  figure?: string;
  note?: string;
  /** The second bar of the title above it. */
  secondary?: boolean;
}

export function BarChart({ data, onOpen }: { data: Datum[]; onOpen(figure: Figure): void }): VNode {
  if (data.length === 0) return <p class="empty">Nothing in this period.</p>;
  const largest = Math.max(...data.map(({ size }) => size));
  return (
    <ul class="bar-chart">
      {data.map((datum) => (
        <li key={`${datum.by} ${datum.value}`} class={datum.secondary ? 'secondary' : undefined}>
          <button type="button" onClick={() => onOpen(datum)}>
            <span>
              <span class={datum.secondary ? 'unseen' : undefined}>{datum.title}</span>
            </span>
            <Bar share={datum.size / largest} tone={datum.secondary ? 'bad' : ''} />
            <span>
              <strong>{datum.figure ?? datum.size}</strong> <small>{datum.note}</small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
