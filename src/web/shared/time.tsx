import type { VNode } from 'preact';
import { duration, isoDay, timeText } from './format.js';
import { useScreen } from './screen.js';
import { useNow } from './use-now.js';

/** In the branch's time zone, with the day unless it is today. */
export function Time({ at }: { at: number }): VNode {
  const { timeZone } = useScreen();
  const today = isoDay(at, timeZone) === isoDay(Date.now(), timeZone);
  return <time dateTime={new Date(at).toISOString()}>{timeText(at, today ? 'time' : 'dayAndTime', timeZone)}</time>;
}

export function Elapsed({ since }: { since: number }): VNode {
  const seconds = (useNow(15_000) - since) / 1000;
  return <span>{seconds < 60 ? 'under 1 min' : duration(seconds)}</span>;
}
