import type { ParsedComponents } from 'chrono-node';
import { GB } from 'chrono-node/en';
import { DateTime } from 'luxon';
import { withNumerals } from './numerals.js';
import type { Reader } from './reader.js';

/** An hour up to this one, said with no am or pm, is in the afternoon. */
const LAST_AFTERNOON_HOUR = 7;
const MONTH_THEN_DAY = /(?<!\d )\b((?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)[a-z]*) (\d{1,2})\b(?![:.]\d)/;
const MINUTE_WORDS: Record<string, number> = { half: 30, quarter: 15 };

function clock(hour: number, minutes: number): string {
  const minute = String((minutes + 60) % 60).padStart(2, '0');
  return `${minutes < 0 ? hour - 1 || 12 : hour}:${minute}`;
}

/** Rewrites the forms of a date or time that chrono does not read. */
function withClockTimes(words: string): string {
  return withNumerals(words)
    .replace(MONTH_THEN_DAY, '$2 $1')
    .replace(/\b(?:midday|noon)\b/, '12')
    .replace(
      /\b(?:an? )?(half|quarter|5|10|20|25)(?: minutes)?[ -](past|after|to) (\d{1,2})\b/,
      (_, offset, side, hour) =>
        clock(Number(hour), (MINUTE_WORDS[offset] ?? Number(offset)) * (side === 'to' ? -1 : 1)),
    )
    .replace(/\bhalf (\d{1,2})\b|\b(\d{1,2}) and (?:a )?half\b/, (_, after, before) => `${after ?? before}:30`)
    .replace(
      /(?<![\d:./-])([01]?\d|2[0-3])(?: [0o] (?=\d\b)|[ .,h-])([0-5]?\d)(?![\d/:-]|\.\d|st|nd|rd|th)/,
      (all, hour, minute) => (minute.length === 2 || / [0o] /.test(all) ? clock(Number(hour), Number(minute)) : all),
    )
    .replace(/^(?:at )?([01]?\d|2[0-3])([0-5]\d)(?: ?(?:h|hrs|hours))?$/, '$1:$2')
    .replace(
      /(?<![\d:./-]|\bthe )(\d{1,2})(?: ?o'? ?clock|h\b|-?ish| sharp|$|(?= (?:today|tomorrow|this|in the|on)\b))/,
      'at $1:00',
    );
}

function hourOf(time: ParsedComponents, text: string): number {
  const hour = time.get('hour') ?? 0;
  const explicit = /\d ?a\.?m\b|morning|\b0\d:/.test(text);
  const afternoon = /afternoon|evening|tonight/.test(text) || (hour >= 1 && hour <= LAST_AFTERNOON_HOUR && !explicit);
  return afternoon && hour < 12 ? hour + 12 : hour;
}

/** A local ISO date and time; only the date where no time is given. */
export const readDateTime: Reader = (words, _slot, { now, timeZone }) => {
  const today = DateTime.fromJSDate(now, { zone: timeZone }).setLocale('en-GB');
  const reference = { instant: now, timezone: today.offset };
  const text = withClockTimes(words);
  // A bare time is today's even when it has passed, for visitors come late; a weekday is the coming one.
  const parts = GB.parse(text, reference, { forwardDate: /(?:mon|tues|wednes|thurs|fri|satur|sun)day/.test(text) });
  const date = parts.find(({ start }) => start.isCertain('day') || start.isCertain('weekday'))?.start;
  const time = parts.find(({ start }) => start.isCertain('hour'))?.start;
  if (!date && !time) return [];

  const day = date
    ? today.set({ year: date.get('year') ?? 0, month: date.get('month') ?? 0, day: date.get('day') ?? 0 })
    : today;
  const dayWords = day.hasSame(today, 'day') ? 'today' : day.toFormat('cccc d LLLL');
  if (!time) return [{ value: day.toFormat('yyyy-LL-dd'), display: dayWords }];
  const moment = day.set({ hour: hourOf(time, text), minute: time.get('minute') ?? 0 });
  return [{ value: moment.toFormat("yyyy-LL-dd'T'HH:mm"), display: `${dayWords} at ${moment.toFormat('HH:mm')}` }];
};
