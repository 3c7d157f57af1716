import { execFileSync } from 'node:child_process';

/** One line of the report. */
export interface Figures {
  name: string;
  /** Of turns, calls or documents. */
  count: number;
  p50Ms?: number;
  p95Ms?: number;
  totalMs?: number;
  perSecond?: number;
  memoryMb?: number;
}

export interface Timing {
  /** Of each call. */
  times: number[];
  totalMs: number;
}

export const rounded = (value: number): number => Number(value.toPrecision(4));

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Times calls one after another. */
export async function timeEach<Input>(inputs: Input[], call: (input: Input) => Promise<unknown>): Promise<Timing> {
  const times: number[] = [];
  for (const input of inputs) times.push(await timed(() => call(input)));
  return { times, totalMs: times.reduce((total, each) => total + each, 0) };
}

export function figuresOf(name: string, { times, totalMs }: Timing): Required<Omit<Figures, 'totalMs' | 'memoryMb'>> {
  const sorted = times.toSorted((a, b) => a - b);
  const percentile = (share: number): number => rounded(sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN);
  const perSecond = rounded((1000 * times.length) / totalMs);
  return { name, count: times.length, p50Ms: percentile(0.5), p95Ms: percentile(0.95), perSecond };
}

/** Of one job that handles `count` things. */
export const figuresOfJob = (name: string, count: number, totalMs: number, memoryMb: number): Figures => ({
  name,
  count,
  totalMs: Math.round(totalMs),
  perSecond: rounded((1000 * count) / totalMs),
  memoryMb,
});

export const megabytesOf = (kibibytes: number): number => Math.round((kibibytes * 1024) / 1e6);

export const residentMb = ({ pid }: { pid?: number }): number =>
  megabytesOf(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })));

const COLUMNS = {
  count: 'count',
  p50Ms: 'p50 ms',
  p95Ms: 'p95 ms',
  totalMs: 'all ms',
  perSecond: 'a second',
  memoryMb: 'MB',
} as const;

const lineOf = (name: string, cells: unknown[]): string =>
  name.padEnd(56) + cells.map((cell) => String(cell ?? '-').padStart(10)).join('');

export const HEADING = lineOf('', Object.values(COLUMNS));

export const rowOf = (figures: Figures): string =>
  lineOf(
    figures.name,
    (Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).map((key) => figures[key]),
  );
