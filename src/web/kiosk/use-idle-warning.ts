import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useScreen } from '../shared/screen.js';
import { useListener } from '../shared/use-listener.js';
import type { Session } from './session.js';

interface IdleWarning {
  /** When the screen is wiped, while a warning is up. */
  endsAt: number | undefined;
  extend(): void;
}

/**
 * The server times a conversation, since only it knows whether the customer is waiting for a host or a payment.
 * The kiosk times what the server cannot see: a welcome screen that was touched, and a dropped connection.
 */
export function useIdleWarning(session: Session, wipe: () => void): IdleWarning {
  const { idleSeconds, warningSeconds } = useScreen();
  const [touchedAt, setTouchedAt] = useState<number>();
  const [endsAt, setEndsAt] = useState<number>();
  const touch = (): void => setTouchedAt(Date.now());
  useListener('click', touch);
  useListener('keydown', touch);
  useListener('input', touch);

  const latest = session.messages.at(-1);
  useLayoutEffect(() => {
    if (latest?.type !== 'idle') setEndsAt(undefined);
    else if (touchedAt && Date.now() - touchedAt < latest.seconds * 1000) session.keepAlive();
    else setEndsAt(Date.now() + latest.seconds * 1000);
  }, [latest]);

  const timedHere = touchedAt !== undefined && !(session.online && session.conversationId);
  useEffect(() => {
    if (endsAt === undefined && !timedHere) return;
    const timer = endsAt
      ? setTimeout(wipe, endsAt - Date.now())
      : setTimeout(() => setEndsAt(Date.now() + warningSeconds * 1000), (idleSeconds - warningSeconds) * 1000);
    return () => clearTimeout(timer);
  }, [endsAt, timedHere, touchedAt]);

  function extend(): void {
    setEndsAt(undefined);
    session.keepAlive();
  }

  return { endsAt, extend };
}
