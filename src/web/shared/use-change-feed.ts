import { useEffect, useState } from 'preact/hooks';
import { connect } from '../../client/index.js';
import { refresh } from './changes.js';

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
