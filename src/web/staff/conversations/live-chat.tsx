import type { VNode } from 'preact';
import { LIMITS } from '../../../contract/limits.js';
import type { StaffTranscript } from '../../../contract/staff/takeover.js';
import { call } from '../../shared/api.js';
import { refresh } from '../../shared/changes.js';
import { type Entries, Field, Form } from '../../shared/form.js';
import { useRemote } from '../../shared/use-remote.js';
import { ActionButton } from '../parts/action-button.js';
import { Loaded, Panel } from '../parts/page.js';
import { placeOf, Transcript } from './transcript.js';

function Handover({ of: { id, clerk, endedAt }, mine }: { of: StaffTranscript; mine: boolean }): VNode {
  if (endedAt) return <span class="tag">Ended</span>;
  if (mine) return <ActionButton label="Hand back" onPress={() => call('handBack', { id })} />;
  if (clerk) return <span class="tag good">With {clerk.name}</span>;
  return <ActionButton label="Take over" look="primary" onPress={() => call('takeOver', { id })} />;
}

export function LiveChat({ id, memberId }: { id: string; memberId: string }): VNode {
  const remote = useRemote(() => call('transcript', { id }), { topics: ['conversations'] });
  const { data } = remote;
  const mine = data?.clerk?.id === memberId && !data.endedAt;

  async function say({ text }: Entries): Promise<void> {
    await call('sayAsClerk', { id, body: { text: text('text') } });
    refresh('conversations');
  }

  return (
    <Panel title={data ? placeOf(data) : 'Conversation'} actions={data && <Handover of={data} mine={mine} />}>
      <Loaded remote={remote}>{(transcript) => <Transcript of={transcript} />}</Loaded>
      {mine && (
        <div class="inline-form">
          <Form submit="Send" onSubmit={say}>
            <Field label="Message to the customer" name="text" maxLength={LIMITS.textLength} />
          </Form>
        </div>
      )}
    </Panel>
  );
}
