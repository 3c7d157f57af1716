import { stringify } from 'csv-stringify/sync';
import type { Period } from '../../contract/staff/fields.js';
import { Refusal } from '../../engine/refusal.js';
import type { OrderRow, TicketRow, VisitRow } from '../../store/desk-tables.js';
import type { DeskParts } from '../parts.js';
import { readInside } from '../visits/visit-view.js';

/** A column whose name ends in `_at` is a time. */
const COLUMNS = {
  visits: [
    'guest_name',
    'host_name',
    'room',
    'status',
    'reason',
    'decided_by',
    'meeting_at',
    'created_at',
    'entered_at',
    'left_at',
  ],
  inside: ['guest_name', 'host_name', 'room', 'entered_at'],
  orders: ['id', 'created_at', 'phone_number', 'provider', 'amount', 'via', 'status', 'attention', 'payment_reference'],
  tickets: ['number', 'service', 'status', 'counter', 'created_at', 'called_at'],
} satisfies {
  visits: (keyof VisitRow)[];
  inside: (keyof VisitRow)[];
  orders: (keyof OrderRow)[];
  tickets: (keyof TicketRow)[];
};

function readRows(desk: DeskParts, list: keyof typeof COLUMNS, period: Period): Promise<object[]> {
  if (list === 'inside') return readInside(desk);
  const { start, end } = desk.calendar.spanOf(period, desk.now());
  const query = desk.store.db
    .selectFrom(list)
    .selectAll()
    .where('created_at', '>=', start)
    .where('created_at', '<', end);
  return query.orderBy('created_at').execute();
}

/** A CSV file that a spreadsheet opens with its accents whole, and in which no text becomes a formula. */
export async function exportCsv(desk: DeskParts, file: string, period: Period): Promise<string> {
  const list = (Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).find((name) => `${name}.csv` === file);
  if (!list) throw new Refusal(404, 'There is no such export.');
  return stringify(await readRows(desk, list, period), {
    columns: COLUMNS[list],
    header: true,
    bom: true,
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
    cast: {
      number: (value, { column }) => (String(column).endsWith('_at') ? desk.calendar.written(value) : String(value)),
    },
  });
}
