import type { VNode } from 'preact';
import { call } from '../shared/api.js';
import { mount } from '../shared/screen.js';
import { Splash } from '../shared/splash.js';
import { useRemote } from '../shared/use-remote.js';
import { Console } from './frame/console.js';
import { Setup } from './frame/setup.js';
import { SignIn } from './frame/sign-in.js';
import { useHash } from './frame/use-hash.js';

function Staff(): VNode {
  const { data: session, error } = useRemote(() => call('session'));
  const hash = useHash();
  const setupToken = new URLSearchParams(hash).get('setup');
  if (!session) return <Splash error={error} />;
  if (setupToken) return <Setup token={setupToken} />;
  if (!session.member) return <SignIn setupNeeded={session.setupNeeded} />;
  return <Console key={session.member.id} member={session.member} hash={hash} />;
}

mount(Staff);
