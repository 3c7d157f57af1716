import type { VNode } from 'preact';
import { call } from '../../shared/api.js';
import { useRemote } from '../../shared/use-remote.js';
import { Loaded, Page } from '../parts/page.js';
import { Expected } from './expected.js';
import { Inside } from './inside.js';
import { NewPassButton, WalkInButton } from './new-guest.js';
import { Pending } from './pending.js';
import { VisitLog } from './visit-log.js';

export function VisitorsPage(): VNode {
  const lobby = useRemote(() => call('lobby'), { topics: ['visits'] });
  const actions = (
    <>
      <WalkInButton />
      <NewPassButton />
    </>
  );
  return (
    <Page title="Visitors" lead="Only a host, a clerk or a pass lets someone in." actions={actions}>
      <Loaded remote={lobby}>
        {({ pending, inside, expected }) => (
          <>
            <Pending visits={pending} />
            <Inside visits={inside} />
            <Expected passes={expected} />
          </>
        )}
      </Loaded>
      <VisitLog />
    </Page>
  );
}
