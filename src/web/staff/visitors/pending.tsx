import type { VNode } from 'preact';
import type { ReceptionReason, Visit } from '../../../contract/staff/visits.js';
import { call } from '../../shared/api.js';
import { Elapsed, Time } from '../../shared/time.js';
import { ActionButton } from '../parts/action-button.js';
import { Panel } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { GUEST_COLUMNS } from './guest-columns.js';

const REASONS: Record<ReceptionReason, string> = {
  no_connector: 'Please contact the host',
  unknown_host: 'The host is not in the directory',
  ambiguous_host: 'Several hosts have that name',
  other_day: 'The meeting is on another day',
  too_many_requests: 'The host was asked too often',
  undelivered: 'The host could not be reached',
  no_answer: 'The host did not answer',
  declined: 'The host declined',
  host_agreed: 'The host agreed; the visitor had left the kiosk',
  pass_early: 'The pass is not valid yet',
  pass_expired: 'The pass has expired',
  pass_used: 'The pass was already used',
  pass_revoked: 'The pass was revoked',
};

const WARNINGS: ReceptionReason[] = ['declined', 'pass_used', 'pass_revoked'];

function Standing({ status, reason, meetingAt, alternativeHostName }: Visit): VNode {
  const atReception = status === 'reception' && reason;
  return (
    <>
      <span class={`tag ${atReception ? (WARNINGS.includes(reason) ? 'bad' : 'warm') : ''}`}>
        {atReception ? REASONS[reason] : 'Waiting for the host'}
      </span>
      {meetingAt && (
        <small>
          Meeting at <Time at={meetingAt} />
        </small>
      )}
      {alternativeHostName && <small>Or ask {alternativeHostName}</small>}
    </>
  );
}

function Decision({ id, guestName }: Visit): VNode {
  return (
    <>
      <ActionButton
        label="Let in"
        about={guestName}
        look="primary"
        done={`${guestName} is admitted.`}
        onPress={() => call('actOnVisit', { id, body: { action: 'admit' } })}
      />
      <ActionButton
        label="Turn away"
        about={guestName}
        done={`${guestName} is turned away.`}
        onPress={() => call('actOnVisit', { id, body: { action: 'turn_away' } })}
      />
    </>
  );
}

export function Pending({ visits }: { visits: Visit[] }): VNode {
  return (
    <Panel title="To approve" count={visits.length}>
      <Table
        rows={visits}
        empty="No visitor is waiting."
        columns={{ ...GUEST_COLUMNS, Status: Standing, Waited: ({ arrivedAt }) => <Elapsed since={arrivedAt} /> }}
        actions={Decision}
      />
    </Panel>
  );
}
