import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useScreen } from '../shared/screen.js';
import { useListener } from '../shared/use-listener.js';
import { Session } from './session.js';

/** A session that lasts as long as the component, and asks for a wipe when it ends by any other way. */
export function useSession(key: string | undefined, wipe: () => void): Session {
  const { idleSeconds } = useScreen();
  const [, setVersion] = useState(0);
  const [session] = useState(() => new Session(key, idleSeconds, () => setVersion((version) => version + 1)));
  useLayoutEffect(() => () => void session.close(), [session]);

  const ended = session.messages.at(-1)?.type === 'ended';
  useEffect(() => {
    if (ended) wipe();
  }, [ended]);
  // A browser may keep this page as it stands, and show it again after Back.
  useListener('pagehide', () => {
    session.abandon();
    wipe();
  });
  return session;
}
