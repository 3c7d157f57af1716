import type { Report } from '../replay/report.js';
import { checkLine } from './grid.js';
import { escaped } from './markup.js';
import { replayTable } from './table.js';

const testCase = (group: string, name: string, inside: string = ''): string =>
  `  <testcase classname="replay.${group}" name="${escaped(name)}">${inside}</testcase>`;

/** A test case for each threshold, and a skipped one for whatever was left out. It fails when the command does. */
export function junitReport(report: Report): string {
  const { checks, skipped, dialogues } = report;
  const cases = [
    testCase('dialogues', `replays ${dialogues} dialogues`),
    ...checks.map((check) => {
      const failure = check.passed ? '' : `<failure message="${escaped(checkLine(check))}"/>`;
      return testCase('thresholds', `${check.name} is at least ${check.least}`, failure);
    }),
    ...skipped.map(({ name, reason }) => testCase('dialogues', name, `<skipped message="${escaped(reason)}"/>`)),
  ];
  const failures = checks.filter(({ passed }) => !passed).length;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sportello replay" tests="${cases.length}" failures="${failures}" skipped="${skipped.length}">
${cases.join('\n')}
  <system-out>${escaped(replayTable(report))}</system-out>
</testsuite>
`;
}
