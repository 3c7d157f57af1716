import { useEffect, useState } from 'preact/hooks';
import type { Topic } from '../../contract/staff/office.js';
import { statusOf } from './api.js';
import { onRefresh } from './changes.js';

const RETRY_MS = 3000;

export interface Remote<Data> {
  /** The latest answer. It outlives a later failure. */
  data?: Data;
  error?: Error;
}

interface Freshness {
  /** What is being fetched. When it changes, the old answer is dropped. */
  subject?: string;
  topics?: Topic[] | 'all';
  everyMs?: number;
}

const mayPass = (error: unknown): boolean => {
  const status = statusOf(error) ?? 0;
  return status === 0 || status === 429 || status >= 500;
};

/** Fetches, and again whenever the answer may have changed. One call runs at a time, so answers keep their order. */
export function useRemote<Data>(load: () => Promise<Data>, { subject, topics, everyMs }: Freshness = {}): Remote<Data> {
  const [remote, setRemote] = useState<Remote<Data> & { subject?: string }>({});
  useEffect(() => {
    let [running, stale, stopped] = [false, false, false];
    let timer: number | undefined;
    let data: Data | undefined;

    async function fetchAgain(): Promise<void> {
      stale = running;
      if (running) return;
      running = true;
      clearTimeout(timer);
      let error: Error | undefined;
      try {
        data = await load();
      } catch (failure) {
        error = failure as Error;
      }
      running = false;
      if (stopped) return;
      setRemote({ data, error, subject });
      const wait = stale ? 0 : error && mayPass(error) ? RETRY_MS : everyMs;
      if (wait !== undefined) timer = window.setTimeout(fetchAgain, wait);
    }

    const stopListening = onRefresh((topic) => {
      if (!topic || topics === 'all' || topics?.includes(topic)) fetchAgain();
    });
    fetchAgain();
    return () => {
      stopped = true;
      clearTimeout(timer);
      stopListening();
    };
  }, [subject]);
  return remote.subject === subject ? remote : {};
}
