import { sum } from '../../inference/vectors.js';
import type { Confusion } from '../metrics/classification.js';
import type { Failure, Report } from '../replay/report.js';
import { checkLine, countLine, figureGrid } from './grid.js';
import { escaped } from './markup.js';

const FAILURES_SHOWN = 2000;

const STYLE = `
body { font: 15px/1.45 system-ui, sans-serif; margin: 2rem; color: #1b1f24; background: #fff }
table { border-collapse: collapse; margin-bottom: 1.5rem; font-variant-numeric: tabular-nums }
th, td { border-bottom: 1px solid #d5d9de; padding: .3rem .6rem; text-align: right }
th:first-child, .turns th, .turns td { text-align: left; vertical-align: top }
.turns td { overflow-wrap: anywhere }
.confusion thead th + th { writing-mode: vertical-rl }
small { color: #555c66 }`;

const heading = (text: string, scope: 'row' | 'col'): string => `<th scope="${scope}">${escaped(text)}</th>`;

const table = (kind: string, columns: string[], rows: string[]): string =>
  `<table class="${kind}"><thead><tr>${columns.map((text) => heading(text, 'col')).join('')}</tr></thead>
<tbody>${rows.map((cells) => `<tr>${cells}</tr>`).join('\n')}</tbody></table>`;

const list = (title: string, items: string[]): string =>
  items.length > 0 ? `<h2>${title}</h2><ul>${items.map((item) => `<li>${escaped(item)}</li>`).join('')}</ul>` : '';

function figureTable(report: Report): string {
  const [columns = [], ...rows] = figureGrid(report);
  const cells = rows.map(([name = '', ...rest]) => heading(name, 'row') + rest.map((n) => `<td>${n}</td>`).join(''));
  return table('figures', columns, cells);
}

function confusionTable(name: string, { labels, counts }: Confusion): string {
  const rows = counts.map((row, right) => {
    const cells = row.map((count, predicted) => {
      const colour = `rgb(${right === predicted ? '46 160 67' : '218 54 51'} / ${Math.round((60 * count) / sum(row))}%)`;
      return count > 0 ? `<td style="background: ${colour}">${count}</td>` : '<td></td>';
    });
    return heading(labels[right] ?? '', 'row') + cells.join('');
  });
  return rows.length > 0 ? `<h3>${name}</h3>${table('confusion', ['recorded ↓ predicted →', ...labels], rows)}` : '';
}

function failureRow({ dialogue, utterance, after, text, faults }: Failure): string {
  const differences = faults.map(
    ({ what, expected, got }) => `<b>${what}</b>: expected <q>${escaped(expected)}</q>, got <q>${escaped(got)}</q>`,
  );
  return `<td><small>${escaped(dialogue)}, utterance ${utterance}</small></td>
<td><small>${escaped(after)}</small><br>${escaped(text)}</td><td>${differences.join('<br>')}</td>`;
}

/** One page that needs no other file and runs no script. */
export function htmlReport(report: Report): string {
  const { checks, skipped, confusions, failures } = report;
  const leftOut = skipped.map(({ name, reason }) => `${name}: ${reason}`);
  const matrices = Object.entries(confusions).map(([name, matrix]) => confusionTable(name, matrix));
  const cut = failures.length > FAILURES_SHOWN ? `<p>The first ${FAILURES_SHOWN}; the JSON report has all.</p>` : '';
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Sportello replay</title><style>${STYLE}</style></head>
<body><main><h1>Sportello replay</h1><p>${countLine(report)}</p>
${list('Thresholds', checks.map(checkLine))}
<h2>Figures</h2>${figureTable(report)}
<h2>Confusion matrices</h2>${matrices.join('\n')}
${list('Left out', leftOut)}
<h2>Failing turns</h2>${cut}
${table('turns', ['Where', 'Turn', 'Differences'], failures.slice(0, FAILURES_SHOWN).map(failureRow))}
</main></body></html>
`;
}
