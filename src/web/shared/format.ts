export const LOCALE = 'en-GB';
export const TOP_SATISFACTION = 5;

export const capitalised = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

/** A label such as `bill_payment`, as words. */
export const words = (label: string): string => capitalised(label.replace(/[_.]/g, ' '));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function duration(seconds: number): string {
  if (seconds < 60) return `${Math.max(0, Math.round(seconds))} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const STYLES = {
  time: { hour: '2-digit', minute: '2-digit' },
  day: { day: 'numeric', month: 'short' },
  dayAndTime: { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type TimeStyle = keyof typeof STYLES;

export const timeText = (at: number, style: TimeStyle, timeZone: string): string =>
  new Date(at).toLocaleString(LOCALE, { ...STYLES[style], timeZone });

/** Such as 2027-03-01, which is how Sweden writes dates. */
export const isoDay = (at: number, timeZone: string): string => new Date(at).toLocaleDateString('sv', { timeZone });
