import type { VNode } from 'preact';
import type { Insights } from '../../../contract/staff/learning.js';
import { timeText } from '../../shared/format.js';
import { useScreen } from '../../shared/screen.js';
import type { Figure } from './bar-chart.js';

const SCALE = [5, 4, 3, 2, 1];

const heightOf = (score: number): string => `${96 - (score - 1) * 21}%`;

/** A line chart in which each point is a column that can be pressed. Each column draws the line from the one before. */
export function SatisfactionChart({ insights, onOpen }: { insights: Insights; onOpen(figure: Figure): void }): VNode {
  const { timeZone } = useScreen();
  const points = insights.satisfaction;
  if (points.length === 0) return <p class="empty">Nothing in this period.</p>;
  return (
    <div class="line-chart">
      <svg class="axis" aria-hidden="true">
        {SCALE.map((score) => (
          <text key={score} y={heightOf(score)} dy="0.3em">
            {score}
          </text>
        ))}
      </svg>
      {points.map(({ from, mean }, index) => {
        const title = timeText(from, insights.from === insights.to ? 'time' : 'day', timeZone);
        const before = points[index - 1];
        return (
          <button key={from} type="button" onClick={() => onOpen({ by: 'satisfaction', value: String(from), title })}>
            <svg aria-hidden="true">
              {SCALE.map((score) => (
                <line key={score} class="rule" x2="100%" y1={heightOf(score)} y2={heightOf(score)} />
              ))}
              {before && <line x1="-50%" y1={heightOf(before.mean)} x2="50%" y2={heightOf(mean)} />}
              <circle cx="50%" cy={heightOf(mean)} r="5" />
            </svg>
            <strong>{mean.toFixed(1)}</strong> <small>{title}</small>
          </button>
        );
      })}
    </div>
  );
}
