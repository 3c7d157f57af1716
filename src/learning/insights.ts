import { DateTime } from 'luxon';
import type { Period } from '../contract/staff/fields.js';
import type { Drilldown, Insights, Quote } from '../contract/staff/learning.js';
import type { Calendar, Span } from '../desk/calendar.js';
import { Refusal } from '../engine/refusal.js';
import * as queries from '../store/learning/insight-queries.js';
import type { Database } from '../store/tables.js';

export interface InsightSource {
  db: Database;
  calendar: Calendar;
  now: number;
}

/** The point of the satisfaction chart that a time falls in: an hour when the period is one day, else a day. */
function pointAt(calendar: Calendar, period: Span, time: number): Span {
  const unit = calendar.dayOf(period.start) === calendar.dayOf(period.end - 1) ? 'hour' : 'day';
  const local = DateTime.fromMillis(time, { zone: calendar.timeZone });
  return { start: local.startOf(unit).toMillis(), end: local.endOf(unit).toMillis() + 1 };
}

async function satisfactionOver({ db, calendar }: InsightSource, period: Span): Promise<Insights['satisfaction']> {
  const points: (Span & { turns: number; sum: number })[] = [];
  for (const { quarter, turns, satisfaction } of await queries.sumSatisfaction(db, period)) {
    let point = points.at(-1);
    if (!point || quarter >= point.end) {
      point = { ...pointAt(calendar, period, quarter), turns: 0, sum: 0 };
      points.push(point);
    }
    point.turns += turns;
    point.sum += satisfaction;
  }
  return points.map(({ start, end, turns, sum }) => ({ from: start, to: end, turns, mean: sum / turns }));
}

export async function readInsights(source: InsightSource, days: Period): Promise<Insights> {
  const { db, calendar, now } = source;
  const period = calendar.spanOf(days, now);
  const satisfaction = await satisfactionOver(source, period);
  return {
    from: calendar.dayOf(period.start),
    to: calendar.dayOf(period.end - 1),
    turns: satisfaction.reduce((sum, { turns }) => sum + turns, 0),
    tasks: await queries.countTasks(db, period),
    waits: await queries.measureWaits(db, period),
    satisfaction,
    emotions: await queries.tally(db, period, 'emotion'),
    errors: await queries.tally(db, period, 'error'),
    unanswered: await queries.quoteUnanswered(db, period),
  };
}

export function drillDown({ db, calendar, now }: InsightSource, figure: Drilldown): Promise<Quote[]> {
  const period = calendar.spanOf(figure, now);
  if (figure.by !== 'satisfaction') return queries.quoteBehind(db, period, figure);
  const time = Number(figure.value);
  if (!(time >= period.start && time < period.end)) throw new Refusal(400, 'value: Expected a time within the period');
  return queries.quoteBehind(db, pointAt(calendar, period, time), figure);
}
