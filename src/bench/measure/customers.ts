import pMap from 'p-map';
import { connect } from '../../client/index.js';
import type { Turn } from '../../contract/turn.js';
import type { Api } from '../load/api.js';
import { play } from '../load/visits.js';
import { type Timing, timed } from './figures.js';

export const CROWD = 16;

/** Holds one conversation. The first turn's time includes opening it, as a server that needs no opening has it. */
export type Converse = (texts: string[]) => Promise<{ times: number[]; completed: boolean }>;

const completes = ({ progress }: Turn): boolean => progress.some(({ step }) => step === 'completed');

/** Times each turn from the end of the one before it. */
export function stopwatch(): { times: number[]; lap(): void } {
  const times: number[] = [];
  let last = performance.now();
  return {
    times,
    lap(): void {
      const now = performance.now();
      times.push(now - last);
      last = now;
    },
  };
}

export const overHttp =
  (api: Api): Converse =>
  async (texts) => {
    const { times, lap } = stopwatch();
    let completed = false;
    await play(api, texts, (turn) => {
      lap();
      completed = completes(turn);
    });
    return { times, completed };
  };

/** Like a kiosk, it keeps one socket for one customer after another. */
export function overSocket(url: string): { converse: Converse; disconnect(): void } {
  const client = connect({ url });
  const converse: Converse = async (texts) => {
    const { times, lap } = stopwatch();
    const { conversation } = await client.open();
    let completed = false;
    for (const text of texts) {
      completed = completes(await conversation.say(text));
      lap();
    }
    return { times, completed };
  };
  return { converse, disconnect: () => client.disconnect() };
}

/** Holds the conversations, `width` at a time. `completed` is the share whose last turn finished a task. */
export async function serve(
  converse: Converse,
  conversations: Iterable<string[]>,
  width: number = 1,
): Promise<Timing & { completed: number }> {
  let held: Awaited<ReturnType<Converse>>[] = [];
  const totalMs = await timed(async () => {
    held = await pMap(conversations, converse, { concurrency: width });
  });
  const completed = held.filter((each) => each.completed).length / held.length;
  return { times: held.flatMap(({ times }) => times), totalMs, completed };
}
