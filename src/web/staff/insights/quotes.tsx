import type { VNode } from 'preact';
import type { Quote } from '../../../contract/staff/learning.js';
import { Time } from '../../shared/time.js';
import { TranscriptButton } from '../conversations/transcript.js';

/** Customers' words, each leading to its transcript. */
export function Quotes({ quotes, empty }: { quotes: (Quote & { note?: string })[]; empty: string }): VNode {
  if (quotes.length === 0) return <p class="empty">{empty}</p>;
  return (
    <ul class="quotes">
      {quotes.map(({ conversationId, at, text, note }) => (
        <li key={`${conversationId} ${at} ${text}`}>
          <p>
            <q>{text}</q>
            <small>
              <Time at={at} /> {note && `· ${note}`}
            </small>
          </p>
          <TranscriptButton id={conversationId} about={text} />
        </li>
      ))}
    </ul>
  );
}
