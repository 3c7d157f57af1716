import { parse } from 'csv-parse/sync';
import { type Outline, OutlineBuilder } from './outline.js';

const DELIMITERS = [',', ';', '\t', '|'];

const columnOf = (row: string[], name: string): number =>
  row.findIndex((cell) => [name, `${name}s`].includes(cell.trim().toLowerCase()));

const isHeader = (row: string[]): boolean => columnOf(row, 'question') >= 0 && columnOf(row, 'answer') >= 0;

/** Reads a CSV with `question` and `answer` columns. Each question becomes the heading of its answer. */
export function outlineOfQuestionTable(csv: string): Outline {
  const options = { relax_column_count: true, relax_quotes: true, record_delimiter: ['\r\n', '\n', '\r'] };
  const delimiter = DELIMITERS.find((delimiter) =>
    parse(csv, { ...options, delimiter, skip_records_with_error: true, to: 20 }).some(isHeader),
  );
  if (!delimiter) throw new Error('it has no header row with columns named "question" and "answer"');

  const rows = parse(csv, { ...options, delimiter });
  const start = rows.findIndex(isHeader);
  const header = rows[start] as string[];
  const builder = new OutlineBuilder();
  for (const [index, row] of rows.entries()) {
    if (index <= start || isHeader(row)) continue;
    if (row.slice(header.length).some((cell) => cell.trim())) {
      throw new Error(
        `row ${index + 1} has more cells than the header; put quotes around text that holds "${delimiter}"`,
      );
    }
    const [question = '', answer = ''] = ['question', 'answer'].map((name) => row[columnOf(header, name)]?.trim());
    if (answer && !question) throw new Error(`row ${index + 1} has an answer but no question`);
    builder.heading(2, question);
    builder.block(answer);
  }
  return builder.outline;
}
