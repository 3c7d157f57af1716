import type { Topic } from '../../contract/staff/office.js';

type Listener = (topic?: Topic) => void;

const listeners = new Set<Listener>();

/** Has the page fetch a topic again, or everything. */
export function refresh(topic?: Topic): void {
  for (const listener of listeners) listener(topic);
}

export function onRefresh(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
