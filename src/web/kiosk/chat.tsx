import type { ComponentChildren, VNode } from 'preact';
import { ChatLog } from '../shared/chat-log.js';
import { customerKey, type Line } from '../shared/lines.js';
import { singleClick } from '../shared/single-click.js';
import { Cards } from './cards/cards.js';
import type { Outgoing } from './session.js';

interface Props {
  lines: Line[];
  outgoing: Outgoing[];
  onSay(text: string): void;
}

function Delivery({ turn, onSay }: { turn: Outgoing; onSay(text: string): void }): VNode {
  if (!turn.failed) return <small class="sending">Sending…</small>;
  return (
    <p class="row">
      <span class="tag bad">This got no answer.</span>
      <button type="button" class="button" onClick={() => onSay(turn.text)}>
        Send again
      </button>
    </p>
  );
}

export function Chat({ lines, outgoing, onSay }: Props): VNode {
  const unsent = outgoing.map(({ turnId, text }): Line => ({ key: customerKey(turnId), speaker: 'customer', text }));
  const waiting = outgoing.some(({ failed }) => !failed);
  const quickReplies = (!waiting && lines.at(-1)?.reply?.quickReplies) || [];

  function beneath(line: Line): ComponentChildren {
    const turn = outgoing.find(({ turnId }) => customerKey(turnId) === line.key);
    return turn ? <Delivery turn={turn} onSay={onSay} /> : <Cards line={line} lines={lines} />;
  }

  return (
    <div class="chat">
      <h1 class="unseen">Your conversation</h1>
      <ChatLog lines={[...lines, ...unsent]} customer="You" beneath={beneath} />
      <fieldset class="quick-replies" aria-label="Quick replies">
        {quickReplies.map((text) => (
          <button key={text} type="button" class="button" onClick={singleClick(() => onSay(text))}>
            {text}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
