import type { VNode } from 'preact';
import { call } from '../shared/api.js';
import { Banners } from '../shared/banners.js';
import { Brand } from '../shared/brand.js';
import { mount, useTitle } from '../shared/screen.js';
import { Time } from '../shared/time.js';
import { useChangeFeed } from '../shared/use-change-feed.js';
import { useNow } from '../shared/use-now.js';
import { useRemote } from '../shared/use-remote.js';
import { Calls } from './calls.js';
import { Chime } from './chime-switch.js';

/** Nothing announces that a new day has emptied the board. */
const CHECK_MS = 60_000;

function QueueBoard(): VNode {
  useTitle('Queue board');
  const online = useChangeFeed('board:watch');
  const { data } = useRemote(() => call('board'), { topics: ['queue'], everyMs: CHECK_MS });
  return (
    <div class="board band">
      <Banners online={online} />
      <header>
        <Brand />
        {data && <Chime latestCallAt={data.calls[0]?.at ?? 0} />}
        <Time at={useNow(5000)} />
      </header>
      <Calls calls={data?.calls ?? []} />
    </div>
  );
}

mount(QueueBoard);
