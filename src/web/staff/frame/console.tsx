import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { call, statusOf } from '../../shared/api.js';
import { Banners } from '../../shared/banners.js';
import { Brand } from '../../shared/brand.js';
import { refresh } from '../../shared/changes.js';
import { useTitle } from '../../shared/screen.js';
import { useChangeFeed } from '../../shared/use-change-feed.js';
import { useRemote } from '../../shared/use-remote.js';
import { Toasts } from '../parts/toasts.js';
import { Account } from './account.js';
import { HelpAlert } from './help-alert.js';
import { Navigation } from './navigation.js';
import { DESK_SECTIONS, MANAGER_SECTIONS, type SignedIn } from './sections.js';

/** The server takes this call as the sign that a clerk is at the desk. */
const PRESENCE_MS = 30_000;

export function Console({ member, hash }: { member: SignedIn; hash: string }): VNode {
  const online = useChangeFeed('desk:watch');
  const { data: overview, error } = useRemote(() => call('overview'), { topics: 'all', everyMs: PRESENCE_MS });
  const signedOut = statusOf(error) === 401;
  useEffect(() => {
    if (signedOut) refresh();
  }, [signedOut]);

  const groups = member.role === 'manager' ? [DESK_SECTIONS, MANAGER_SECTIONS] : [DESK_SECTIONS];
  const [id, subject] = hash.split('/');
  const section = groups.flat().find((other) => other.id === id) ?? DESK_SECTIONS[0];
  const calls = overview?.callsForHelp ?? 0;
  useTitle(calls > 0 ? `(${calls}) ${section.title}` : section.title);

  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.querySelector('nav [aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [section, subject]);

  return (
    <div class="console">
      <header class="band">
        <Brand />
        <Navigation groups={groups} current={section} overview={overview} />
        <Account member={member} />
      </header>
      <div>
        <Banners online={online} />
        <main ref={main} tabIndex={-1}>
          <HelpAlert calls={calls} />
          <section.Page member={member} subject={subject} />
          <Toasts />
        </main>
      </div>
    </div>
  );
}
