export interface Stopwatch {
  /** Books the time since the last lap to a stage. */
  lap(stage: string): void;
  readonly laps: Record<string, number>;
}

export function startStopwatch(earlier: Record<string, number> = {}): Stopwatch {
  const laps = { ...earlier };
  let since = performance.now();
  return {
    laps,
    lap(stage: string): void {
      const now = performance.now();
      laps[stage] = Math.round(((laps[stage] ?? 0) + now - since) * 100) / 100;
      since = now;
    },
  };
}
