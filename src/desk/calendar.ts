import { DateTime } from 'luxon';
import type { Period } from '../contract/staff/fields.js';
import { Refusal } from '../engine/refusal.js';
import { type Branch, WEEKDAYS } from './config/branch.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const DAYS_SEARCHED = 60;

type Schedule = Pick<Branch['queue'], 'openingHours' | 'closedOn'>;

/** From `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** The branch's days and opening hours, in its own time zone. */
export class Calendar {
  readonly timeZone: string;
  readonly #schedule: Schedule;

  constructor(timeZone: string, schedule: Schedule) {
    this.timeZone = timeZone;
    this.#schedule = schedule;
  }

  dayOf(time: number): string {
    return this.#local(time).toFormat('yyyy-MM-dd');
  }

  /** Of an ISO date or time, which is local unless it names an offset. */
  timeOf(iso: string): number | undefined {
    const time = DateTime.fromISO(iso, { zone: this.timeZone });
    return time.isValid ? time.toMillis() : undefined;
  }

  spoken(time: number): string {
    return this.#local(time).toFormat("cccc d LLLL 'at' HH:mm");
  }

  /** As a spreadsheet reads it. */
  written(time: number): string {
    return this.#local(time).toFormat('yyyy-MM-dd HH:mm:ss');
  }

  spanOf(period: Period, now: number): Span {
    const { to = this.dayOf(now), from = to } = period;
    if (from > to) throw new Refusal(400, 'from: Expected a day no later than "to"');
    const startOf = (day: string): DateTime => DateTime.fromISO(day, { zone: this.timeZone });
    return { start: startOf(from).toMillis(), end: startOf(to).plus({ days: 1 }).toMillis() };
  }

  /** The first moment from `now` on at which the counters are open: `now` itself while they are. */
  nextOpen(now: number): number | undefined {
    const { openingHours, closedOn } = this.#schedule;
    if (!openingHours && closedOn.length === 0) return now;
    for (let days = 0; days < DAYS_SEARCHED; days++) {
      const ahead = this.#hoursOn(this.#local(now).plus({ days })).filter(({ end }) => end > now);
      if (ahead.length > 0) return Math.max(now, Math.min(...ahead.map(({ start }) => start)));
    }
    return undefined;
  }

  isOpen(now: number): boolean {
    return this.nextOpen(now) === now;
  }

  #hoursOn(date: DateTime): Span[] {
    const { openingHours, closedOn } = this.#schedule;
    const day = this.dayOf(date.toMillis());
    if (closedOn.includes(day)) return [];
    const weekday = WEEKDAYS[date.weekday - 1] ?? 'monday';
    const hours = openingHours ? (openingHours[weekday] ?? []) : [{ from: '00:00', to: '24:00' }];
    const at = (clock: string): number => DateTime.fromISO(`${day}T${clock}`, { zone: this.timeZone }).toMillis();
    return hours.map(({ from, to }) => ({ start: at(from), end: at(to) }));
  }

  #local(time: number): DateTime {
    return DateTime.fromMillis(time, { zone: this.timeZone, locale: 'en-GB' });
  }
}
