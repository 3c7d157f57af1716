import type { VNode } from 'preact';
import type { Queue } from '../../../contract/staff/queue.js';
import { call } from '../../shared/api.js';
import { Elapsed, Time } from '../../shared/time.js';
import { useRemote } from '../../shared/use-remote.js';
import { ActionButton } from '../parts/action-button.js';
import { Loaded, Page, Panel } from '../parts/page.js';
import { ExportLink } from '../parts/period.js';
import { Table } from '../parts/table.js';
import { useSetting } from '../parts/use-setting.js';
import { Counter } from './counter.js';
import { Lines, serviceLabel } from './lines.js';

const numberOf = ({ number }: { number: string }): VNode => <span class="number">{number}</span>;

function Desk({ queue, counter }: { queue: Queue; counter: string }): VNode {
  const [skipped, setSkipped] = useSetting<string[]>('skippedServices', []);
  const { lines, waiting, called, missed } = queue;
  const services = lines.map(({ service }) => service).filter((service) => !skipped.includes(service));
  const elsewhere = called.filter((ticket) => ticket.counter !== counter);
  return (
    <>
      <Lines lines={lines} skipped={skipped} onChange={setSkipped} />
      <div class="columns">
        <div class="stack">
          <Counter {...{ counter, lines, services }} ticket={called.find((ticket) => ticket.counter === counter)} />
          <Panel title="At other counters">
            <Table
              rows={elsewhere}
              empty="No other counter is serving."
              columns={{
                Ticket: numberOf,
                Counter: (ticket) => ticket.counter,
                Called: ({ calledAt }) => calledAt && <Time at={calledAt} />,
              }}
            />
          </Panel>
        </div>
        <div class="stack">
          <Panel title="Waiting" count={lines.reduce((sum, line) => sum + line.waiting, 0)}>
            <Table
              rows={waiting}
              empty="Nobody is waiting."
              columns={{
                Ticket: numberOf,
                Service: ({ service }) => serviceLabel(lines, service),
                Waited: ({ issuedAt }) => <Elapsed since={issuedAt} />,
              }}
            />
          </Panel>
          {missed.length > 0 && (
            <Panel title="Did not show">
              <Table
                rows={missed}
                empty=""
                columns={{ Ticket: numberOf, Service: ({ service }) => serviceLabel(lines, service) }}
                actions={({ id, number }) => (
                  <ActionButton
                    label="Call again"
                    about={number}
                    onPress={() => call('actOnTicket', { id, body: { action: 'recall', counter } })}
                  />
                )}
              />
            </Panel>
          )}
        </div>
      </div>
    </>
  );
}

export function QueuePage(): VNode {
  const queue = useRemote(() => call('queue'), { topics: ['queue', 'orders'] });
  const [counter, setCounter] = useSetting('counter', '1');
  const actions = (
    <>
      <ExportLink file="tickets.csv" />
      <a class="button quiet" href="/board" target="_blank" rel="noreferrer">
        Open the board
      </a>
      <label class="row counter-name">
        My counter
        <input value={counter} maxLength={20} onInput={({ currentTarget }) => setCounter(currentTarget.value)} />
      </label>
    </>
  );
  return (
    <Page title="Queue" lead="Whoever has waited longest is called first." actions={actions}>
      <Loaded remote={queue}>{(data) => <Desk queue={data} counter={counter.trim()} />}</Loaded>
    </Page>
  );
}
