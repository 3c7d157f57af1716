import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { call, statusOf } from '../shared/api.js';
import { refresh } from '../shared/changes.js';
import { useTitle } from '../shared/screen.js';
import { Splash } from '../shared/splash.js';
import { useListener } from '../shared/use-listener.js';
import { useRemote } from '../shared/use-remote.js';
import { CustomerScreen } from './customer-screen.js';
import { KeyForm } from './key-form.js';
import { readKeys } from './keys.js';

const TERMINAL_CHECK_MS = 60_000;

/** All that a customer leaves behind lives in their screen, so a wipe is a new screen. */
export function Kiosk(): VNode {
  const [keys, setKeys] = useState(readKeys);
  const [customer, setCustomer] = useState(0);
  const [inspecting, setInspecting] = useState(false);
  const { data: terminal, error } = useRemote(() => call('ownTerminal', { key: keys.key }), {
    subject: keys.key,
    everyMs: TERMINAL_CHECK_MS,
  });
  useTitle('Kiosk');
  useListener('hashchange', () => setKeys(readKeys()));

  function wipe(): void {
    setCustomer((count) => count + 1);
    refresh();
  }

  if ([401, 403].includes(statusOf(error) ?? 0)) return <KeyForm onSaved={() => setKeys(readKeys())} />;
  if (!terminal) return <Splash error={error} />;
  return (
    <>
      <CustomerScreen key={customer} {...{ terminal, keys, inspecting }} onInspect={setInspecting} onWipe={wipe} />
      <div class="unseen" aria-live="polite">
        {customer > 0 && <p key={customer}>The screen has been cleared for the next customer.</p>}
      </div>
    </>
  );
}
