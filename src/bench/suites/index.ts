import { scratchFolder } from '../load/run.js';
import { type Figures, residentMb } from '../measure/figures.js';
import { withInstallation } from '../measure/installation.js';
import { floor } from './floor.js';
import { indexing } from './indexing.js';
import { predict, rank } from './predictions.js';
import { exporting, staffConsole } from './records.js';
import { replay } from './replay.js';
import { startUp } from './start-up.js';
import type { Size, Suite } from './suite.js';
import { burst, turns } from './turns.js';

/** In the order in which they run. Those that fill the store come last. */
export const SUITES: Record<string, { run: Suite; usesStore: boolean }> = {
  floor: { run: floor, usesStore: false },
  start: { run: startUp, usesStore: true },
  turns: { run: turns, usesStore: true },
  burst: { run: burst, usesStore: true },
  predict: { run: predict, usesStore: false },
  rank: { run: rank, usesStore: false },
  replay: { run: replay, usesStore: false },
  indexing: { run: indexing, usesStore: false },
  console: { run: staffConsole, usesStore: true },
  export: { run: exporting, usesStore: true },
};

/** Runs the suites on SQLite, then those that use the store on PostgreSQL, if there is one. */
export async function runSuites(
  { only, databaseUrl }: { only?: string[]; databaseUrl?: string },
  size: Size,
  report: (figures: Figures) => void,
): Promise<void> {
  const data = scratchFolder();
  const chosen = Object.entries(SUITES).flatMap(([name, suite]) => (only?.includes(name) === false ? [] : suite));
  const rounds = [
    { database: 'SQLite', suites: chosen, location: { data } },
    {
      database: 'PostgreSQL',
      suites: chosen.filter(({ usesStore }) => usesStore && databaseUrl),
      location: { data, databaseUrl },
    },
  ];
  for (const { database, suites, location } of rounds.filter(({ suites }) => suites.length > 0)) {
    await withInstallation(location, async (installation) => {
      for (const { run, usesStore } of suites) {
        for await (const figures of run(installation, size)) {
          const name = usesStore ? `${database}: ${figures.name}` : figures.name;
          report({ ...figures, name, memoryMb: figures.memoryMb ?? residentMb(installation.server) });
        }
      }
    });
  }
}
