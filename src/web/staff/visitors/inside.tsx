import type { VNode } from 'preact';
import type { Visit } from '../../../contract/staff/visits.js';
import { call } from '../../shared/api.js';
import { timeText } from '../../shared/format.js';
import { Icon } from '../../shared/icon.js';
import { useScreen } from '../../shared/screen.js';
import { Time } from '../../shared/time.js';
import { useNow } from '../../shared/use-now.js';
import { ActionButton } from '../parts/action-button.js';
import { Panel } from '../parts/page.js';
import { ExportLink } from '../parts/period.js';
import { Table } from '../parts/table.js';
import { GUEST_COLUMNS } from './guest-columns.js';

/** Printing the page prints this list alone, as a roll call for an evacuation. */
export function Inside({ visits }: { visits: Visit[] }): VNode {
  const { name, place, timeZone } = useScreen();
  const now = useNow(30_000);
  const actions = (
    <>
      <ExportLink file="inside.csv" />
      <button type="button" class="button" onClick={() => window.print()}>
        <Icon name="printer" /> Print the list
      </button>
    </>
  );
  return (
    <div class="printed">
      <Panel title="In the building" count={visits.length} actions={actions}>
        <p class="on-paper">
          {place ?? name}, {timeText(now, 'dayAndTime', timeZone)}
        </p>
        <Table
          rows={visits}
          empty="No visitor is in the building."
          columns={{
            ...GUEST_COLUMNS,
            Since: ({ enteredAt }) => enteredAt && <Time at={enteredAt} />,
            'Let in by': ({ decidedBy }) => decidedBy,
          }}
          actions={({ id, guestName }) => (
            <ActionButton
              label="Check out"
              about={guestName}
              done={`${guestName} is checked out.`}
              onPress={() => call('actOnVisit', { id, body: { action: 'check_out' } })}
            />
          )}
        />
      </Panel>
    </div>
  );
}
