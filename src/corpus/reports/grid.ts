import { type Figures, METRIC_NAMES } from '../replay/figures.js';
import type { Report } from '../replay/report.js';
import type { Check } from '../replay/thresholds.js';

/** Rows of cells, the first row and the first column being headings. */
export type Grid = string[][];

export const shown = (figure: number | null): string => figure?.toFixed(3) ?? '-';

export function figureGrid(report: Report): Grid {
  const columns: [string, Figures][] = [['all', report], ...Object.entries(report.tasks)];
  return [
    ['metric', ...columns.map(([name]) => name)],
    ['turns', ...columns.map(([, { turns }]) => String(turns))],
    ...METRIC_NAMES.map((metric) => [metric, ...columns.map(([, figures]) => shown(figures[metric]))]),
  ];
}

export const checkLine = ({ name, least, figure, passed }: Check): string =>
  `${passed ? 'Met' : 'MISSED'}: ${name} is ${figure === null ? 'not measured' : shown(figure)}; the least is ${least}.`;

export const countLine = ({ dialogues, turns, failures, skipped }: Report): string =>
  `Dialogues: ${dialogues}. Turns: ${turns}. Turns that differ: ${failures.length}. Left out: ${skipped.length}.`;
