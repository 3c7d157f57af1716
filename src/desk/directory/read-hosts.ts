import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { InputError } from '../../config/input-error.js';
import { keyOf } from '../../understanding/slots/spelling.js';
import { type Host, withoutTitle } from './host.js';

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_ABOVE_HEADER = 20;
const HEADINGS = {
  name: ['name', 'fullname', 'displayname', 'employeename', 'nominativo', 'nome'],
  given: ['firstname', 'givenname', 'name', 'nome'],
  family: ['lastname', 'surname', 'familyname', 'cognome'],
  email: ['email', 'emailaddress', 'workemail', 'mail', 'indirizzoemail'],
};
const NOT_UTF_8 =
  'it is not UTF-8 text, but perhaps Windows-1252, UTF-16 or a workbook. In Excel, choose Save As and "CSV UTF-8"';
const Email = z.email({ pattern: z.regexes.html5Email });

interface Row {
  record: string[];
  info: { lines: number };
}

interface Columns {
  names: number[];
  email: number;
}

export interface HostList {
  hosts: Host[];
  /** The lines of rows that lack a name or a valid address. */
  skipped: number[];
}

function columnsOf({ record }: Row): Columns | undefined {
  const keys = record.map(keyOf);
  const find = (headings: string[]): number => headings.map((key) => keys.indexOf(key)).find((at) => at >= 0) ?? -1;
  const split = [find(HEADINGS.given), find(HEADINGS.family)];
  const whole = find(HEADINGS.name);
  // Beside a surname column, "Name" holds the given name, unless that has a column too.
  const names = split.includes(-1) || (whole >= 0 && whole !== split[0]) ? [whole] : split;
  const email = find(HEADINGS.email);
  return email < 0 || names.includes(-1) ? undefined : { names, email };
}

function findTable(text: string): { columns: Columns; rows: Row[] } {
  for (const delimiter of DELIMITERS) {
    const read = (options: object): Row[] =>
      parse(text, {
        delimiter,
        record_delimiter: ['\r\n', '\n', '\r'],
        info: true,
        ltrim: true,
        relax_column_count: true,
        relax_quotes: true,
        skip_records_with_empty_values: true,
        ...options,
      }) as unknown as Row[];
    const top = read({ to: ROWS_ABOVE_HEADER, skip_records_with_error: true }).map(columnsOf);
    const header = top.findIndex(Boolean);
    const columns = top[header];
    if (columns) return { columns, rows: read({}).slice(header + 1) };
  }
  throw new Error('no header row has both a "name" and an "email" column');
}

/** "Rossi, Marco" is Marco Rossi. */
const spoken = (name: string): string => withoutTitle(name.split(',').reverse().join(' ').replace(/\s+/g, ' ').trim());

function hostsOf(text: string): HostList {
  const { columns, rows } = findTable(text);
  const hosts = new Map<string, Host>();
  const skipped: number[] = [];
  for (const { record, info } of rows) {
    const name = spoken(columns.names.map((column) => record[column] ?? '').join(' '));
    const email = (record[columns.email] ?? '').trim().toLowerCase();
    if (name && Email.safeParse(email).success) hosts.set(`${name} ${email}`, { name, email });
    else skipped.push(info.lines);
  }
  if (hosts.size === 0 && skipped.length > 0) throw new Error('no row has both a name and a valid e-mail address');
  return { hosts: [...hosts.values()], skipped };
}

/** Reads a staff directory as a spreadsheet or an HR system exports it. */
export function readHosts(file: string): HostList {
  try {
    const bytes = readFileSync(file);
    // UTF-16 without accents or a byte-order mark is valid UTF-8, with a NUL after each letter.
    if (!isUtf8(bytes) || bytes.includes(0)) throw new Error(NOT_UTF_8);
    return hostsOf(new TextDecoder().decode(bytes).normalize());
  } catch (error) {
    throw new InputError(`The staff directory ${file} cannot be read: ${(error as Error).message}.`);
  }
}
