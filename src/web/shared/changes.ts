import { useEffect, useState } from 'preact/hooks';
import { connect } from '../../client/index.js';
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

/** Refreshes whatever the server says has changed. Returns false while the connection is down. */
export function useChangeFeed(event: 'desk:watch' | 'board:watch'): boolean {
  const [online, setOnline] = useState(true);
  useEffect(() => {
    const client = connect();
    client.socket.on('changed', refresh).on('connect_error', () => setOnline(false));
    client.onConnection((connected) => {
      setOnline(connected);
      if (connected) client.socket.emit(event, {}, () => refresh());
    });
    return () => client.disconnect();
  }, [event]);
  return online;
}
