import type { VNode } from 'preact';
import { call } from '../../shared/api.js';
import { words } from '../../shared/format.js';
import { Time } from '../../shared/time.js';
import { useRemote } from '../../shared/use-remote.js';
import { Loaded, Panel } from '../parts/page.js';
import { ExportLink, usePeriod } from '../parts/period.js';
import { Table } from '../parts/table.js';
import { GUEST_COLUMNS } from './guest-columns.js';

export function VisitLog(): VNode {
  const { period, subject, picker } = usePeriod();
  const log = useRemote(() => call('visitLog', { query: period }), { subject, topics: ['visits'] });
  const actions = (
    <>
      <ExportLink file="visits.csv" period={period} />
      {picker}
    </>
  );
  return (
    <Panel title="Visitor log" actions={actions}>
      <Loaded remote={log}>
        {(visits) => (
          <Table
            rows={visits}
            empty="There were no visits in this period."
            columns={{
              ...GUEST_COLUMNS,
              Status: ({ status }) => <span class={status === 'inside' ? 'tag good' : 'tag'}>{words(status)}</span>,
              Arrived: ({ arrivedAt }) => <Time at={arrivedAt} />,
              Left: ({ leftAt }) => leftAt && <Time at={leftAt} />,
            }}
          />
        )}
      </Loaded>
    </Panel>
  );
}
