import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ConversationSummary, StaffTranscript } from '../../../contract/staff/takeover.js';
import { call } from '../../shared/api.js';
import { ChatLog } from '../../shared/chat-log.js';
import { Dialog } from '../../shared/dialog.js';
import { linesOf } from '../../shared/lines.js';
import { useRemote } from '../../shared/use-remote.js';
import { Button } from '../parts/action-button.js';
import { Loaded } from '../parts/page.js';
import { Signals } from './signals.js';

export const placeOf = ({ terminal }: ConversationSummary): string => terminal ?? 'Local kiosk';

export function Transcript({ of: { greeting, messages } }: { of: StaffTranscript }): VNode {
  return (
    <ChatLog
      lines={linesOf(greeting, messages)}
      customer="Customer"
      beneath={({ speaker, turn }) => speaker === 'customer' && turn && <Signals turn={turn} />}
    />
  );
}

function FetchedTranscript({ id }: { id: string }): VNode {
  const transcript = useRemote(() => call('transcript', { id }), { subject: id });
  return <Loaded remote={transcript}>{(data) => <Transcript of={data} />}</Loaded>;
}

export function TranscriptButton({ id, about }: { id: string; about: string }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button label="Transcript" about={about} look="quiet" onPress={() => setOpen(true)} />
      {open && (
        <Dialog title="Transcript" onClose={() => setOpen(false)}>
          <FetchedTranscript id={id} />
        </Dialog>
      )}
    </>
  );
}
