import type { VNode } from 'preact';
import type { Pass } from '../../../contract/staff/visits.js';
import { call } from '../../shared/api.js';
import { Time } from '../../shared/time.js';
import { FormButton } from '../parts/form-button.js';
import { Panel } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { GUEST_COLUMNS } from './guest-columns.js';

export function Validity({ validFrom, validUntil }: Pass): VNode {
  return (
    <>
      <Time at={validFrom} /> to <Time at={validUntil} />
    </>
  );
}

export function Expected({ passes }: { passes: Pass[] }): VNode {
  return (
    <Panel title="Expected guests" count={passes.length}>
      <Table
        rows={passes}
        empty="Nobody holds an unused pass."
        columns={{ ...GUEST_COLUMNS, Meeting: ({ meetingAt }) => <Time at={meetingAt} />, 'Pass valid': Validity }}
        actions={({ id, guestName }) => (
          <FormButton
            label="Revoke"
            about={guestName}
            title={`Revoke the pass of ${guestName}?`}
            danger
            onSubmit={() => call('revokePass', { id })}
          >
            <p>Its code will no longer open the turnstile.</p>
          </FormButton>
        )}
      />
    </Panel>
  );
}
