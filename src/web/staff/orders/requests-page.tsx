import type { VNode } from 'preact';
import type { Failure, StaffRequest } from '../../../contract/staff/office.js';
import { call } from '../../shared/api.js';
import { counted, words } from '../../shared/format.js';
import { Time } from '../../shared/time.js';
import { useRemote } from '../../shared/use-remote.js';
import { TranscriptButton } from '../conversations/transcript.js';
import { ActionButton } from '../parts/action-button.js';
import { Loaded, Page, Panel } from '../parts/page.js';
import { SlotFacts } from '../parts/slot-facts.js';
import { Table } from '../parts/table.js';

const KINDS = {
  check_out: 'A visitor says they are leaving',
  open_door: 'Let an admitted visitor through',
  payment_denied: 'Marked as paid, but the card reader says the card was not charged',
};

const titleOf = ({ kind, task }: StaffRequest): string => (kind === 'task' ? words(task ?? kind) : KINDS[kind]);

function RequestActions(request: StaffRequest): VNode {
  const { id, kind, conversationId, visitId } = request;
  const about = titleOf(request);
  const finish = (): Promise<void> => call('finishRequest', { id });
  return (
    <>
      {conversationId && <TranscriptButton id={conversationId} about={about} />}
      {kind === 'check_out' && visitId && (
        <ActionButton
          label="Check out"
          about={about}
          look="primary"
          onPress={() => call('actOnVisit', { id: visitId, body: { action: 'check_out' } }).then(finish)}
        />
      )}
      <ActionButton label="Handled" about={about} onPress={finish} />
    </>
  );
}

function Failures({ failures }: { failures: Failure[] }): VNode {
  return (
    <Table
      rows={failures}
      empty="No delivery has failed."
      columns={{
        Delivery: ({ kind }) => <strong>{words(kind)}</strong>,
        About: ({ about }) => about,
        Fault: ({ error, attempts }) => `${error} (${counted(attempts, 'attempt')})`,
        Time: ({ createdAt }) => <Time at={createdAt} />,
      }}
      actions={({ id, kind }) => (
        <ActionButton label="Dismiss" about={words(kind)} onPress={() => call('dismissFailure', { id })} />
      )}
    />
  );
}

export function RequestsPage(): VNode {
  const requests = useRemote(() => call('requests'), { topics: ['requests'] });
  const failures = useRemote(() => call('failures'), { topics: ['failures'] });
  return (
    <Page title="Requests" lead="What the kiosks and connectors have left for a person to do.">
      <Panel title="To handle" count={requests.data?.length}>
        <Loaded remote={requests}>
          {(rows) => (
            <Table
              rows={rows}
              empty="There is nothing to handle."
              columns={{
                Request: (request) => <strong>{titleOf(request)}</strong>,
                Details: ({ details }) => <SlotFacts slots={details} />,
                Time: ({ createdAt }) => <Time at={createdAt} />,
              }}
              actions={RequestActions}
            />
          )}
        </Loaded>
      </Panel>
      <Panel title="Failed deliveries" count={failures.data?.length}>
        <Loaded remote={failures}>{(rows) => <Failures failures={rows} />}</Loaded>
      </Panel>
    </Page>
  );
}
