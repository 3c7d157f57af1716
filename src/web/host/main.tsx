import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HostDecision, HostRequest } from '../../contract/host-link.js';
import { call, statusOf } from '../shared/api.js';
import { Entrance } from '../shared/entrance.js';
import { mount, useTitle } from '../shared/screen.js';
import { Splash } from '../shared/splash.js';
import { useAction } from '../shared/use-action.js';
import { useListener } from '../shared/use-listener.js';
import { useRemote } from '../shared/use-remote.js';
import { Visitor } from './visitor.js';

const GONE = [400, 410];

function HostPage(): VNode {
  useTitle('Your visitor');
  // Another link opened in this tab changes only the fragment, and is about another visitor.
  useListener('hashchange', () => location.reload());
  const [token] = useState(location.hash.slice(1));
  const opened = useRemote(() => call('readHostRequest', { body: { token } }));
  const [decided, setDecided] = useState<HostRequest>();
  const { error, run } = useAction();

  const decide = (decision: HostDecision): Promise<void> =>
    run(async () => setDecided(await call('decideAsHost', { body: { token, decision } })));

  if (GONE.includes(statusOf(opened.error) ?? 0)) {
    return (
      <Entrance>
        <h1>This link no longer works</h1>
        <p>It has been used, or it has expired. If your visitor is still waiting, reception is looking after them.</p>
      </Entrance>
    );
  }
  const request = decided ?? opened.data;
  if (!request) return <Splash error={opened.error} />;
  return (
    <Entrance>
      <Visitor request={request} error={error} onDecide={decide} />
    </Entrance>
  );
}

mount(HostPage);
