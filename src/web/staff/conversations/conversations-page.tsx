import type { VNode } from 'preact';
import type { ConversationSummary } from '../../../contract/staff/takeover.js';
import { call } from '../../shared/api.js';
import { Bar } from '../../shared/bar.js';
import { counted, TOP_SATISFACTION, words } from '../../shared/format.js';
import { Elapsed } from '../../shared/time.js';
import { useRemote } from '../../shared/use-remote.js';
import { Loaded, Page, Panel } from '../parts/page.js';
import { LiveChat } from './live-chat.js';
import { placeOf } from './transcript.js';

/** Below this, the server calls satisfaction low. */
const CONTENT_FROM = 2.75;

function Summary({ conversation, chosen }: { conversation: ConversationSummary; chosen: boolean }): VNode {
  const { id, task, emotion, satisfaction, turns, calledAt, clerk } = conversation;
  return (
    <a href={`#conversations/${id}`} aria-current={chosen}>
      <div>
        <strong>{task ? words(task) : 'No task yet'}</strong>
        <p class="muted">
          {placeOf(conversation)} · {counted(turns, 'turn')}
        </p>
        <p class="tags">
          {calledAt && (
            <span class="tag bad">
              Wants a person · <Elapsed since={calledAt} />
            </span>
          )}
          {clerk && <span class="tag good">With {clerk.name}</span>}
          {emotion && emotion !== 'neutral' && <span class="tag warm">{words(emotion)}</span>}
        </p>
      </div>
      {satisfaction !== null && (
        <div>
          <span class="unseen">Satisfaction</span> <strong>{satisfaction.toFixed(1)}</strong> <small>of 5</small>
          <Bar share={satisfaction / TOP_SATISFACTION} tone={satisfaction < CONTENT_FROM ? 'bad' : ''} />
        </div>
      )}
    </a>
  );
}

export function ConversationsPage({ member, subject }: { member: { id: string }; subject: string | undefined }): VNode {
  const live = useRemote(() => call('liveConversations'), { topics: ['conversations'] });
  return (
    <Page title="Conversations" lead="Those who ask for a person come first, then the unhappiest.">
      <div class="columns conversations">
        <Panel title="Live now" count={live.data?.length}>
          <Loaded remote={live}>
            {(conversations) =>
              conversations.length === 0 ? (
                <p class="empty">Nobody is at a kiosk.</p>
              ) : (
                <ul class="live-list">
                  {conversations.map((conversation) => (
                    <li key={conversation.id}>
                      <Summary conversation={conversation} chosen={conversation.id === subject} />
                    </li>
                  ))}
                </ul>
              )
            }
          </Loaded>
        </Panel>
        {subject ? (
          <LiveChat key={subject} id={subject} memberId={member.id} />
        ) : (
          <p class="empty">Choose a conversation to read it or take it over.</p>
        )}
      </div>
    </Page>
  );
}
