import type { Report } from '../replay/report.js';
import type { UssReport } from '../uss/evaluate.js';
import { checkLine, countLine, figureGrid, type Grid, shown } from './grid.js';

function textTable(grid: Grid): string {
  const widthOf = (column: number): number => Math.max(...grid.map((row) => row[column]?.length ?? 0));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  return grid.map((row) => row.map(padded).join('  ')).join('\n');
}

export const replayTable = (report: Report): string =>
  [textTable(figureGrid(report)), '', countLine(report), ...report.checks.map(checkLine)].join('\n');

const SETTINGS = {
  satisfaction: "Satisfaction from the turns before the rated line (the paper's setting, OVERALL lines included)",
  turnSatisfaction: 'The same without the OVERALL lines',
  crossValidated: "The paper's setting, cross-validated within train (where the cut points were chosen)",
  action: 'Next action, from the turns before it',
  threeClass: 'Three classes, with the rated turn',
} as const;

export function ussTable(report: UssReport): string {
  const tables = Object.entries(SETTINGS).flatMap(([setting, title]) => {
    const rows = Object.entries(report).flatMap(([corpus, settings]) => {
      const result = settings[setting as keyof typeof SETTINGS];
      if (!result) return [];
      const { model, constant, turns } = result;
      return [
        { name: `${corpus} (${turns})`, figures: model },
        { name: '  constant', figures: constant },
      ];
    });
    if (!rows[0]) return [];
    const cells = rows.map(({ name, figures }) => [name, ...Object.values(figures).map(shown)]);
    return `${title}\n${textTable([['', ...Object.keys(rows[0].figures)], ...cells])}`;
  });
  return tables.join('\n\n');
}
