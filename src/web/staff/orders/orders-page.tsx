import type { VNode } from 'preact';
import type { Attention, Order, OrderStatus } from '../../../contract/staff/orders.js';
import { call } from '../../shared/api.js';
import { words } from '../../shared/format.js';
import { Time } from '../../shared/time.js';
import { useRemote } from '../../shared/use-remote.js';
import { Loaded, Page, Panel } from '../parts/page.js';
import { ExportLink, usePeriod } from '../parts/period.js';
import { Table } from '../parts/table.js';
import { Money } from './money.js';
import { OrderActions } from './order-actions.js';

const TO_DO: Record<Attention, string> = {
  payment_unknown: 'Check the card reader: was the card charged?',
  credit_by_hand: 'Paid. Credit the phone by hand.',
  credit_unknown: 'Ask the provider whether it was credited, before trying again.',
  refund_by_hand: 'Give the money back by hand.',
  refund_unknown: 'Check whether the refund went through, before trying again.',
};

const TONES: Partial<Record<OrderStatus, string>> = { credited: 'good', paid: 'warm', failed: 'bad' };

function History({ status, steps }: Order): VNode {
  return (
    <details>
      <summary>
        <span class={`tag ${TONES[status] ?? ''}`}>{words(status)}</span>
      </summary>
      {steps.map(({ at, step, by }) => (
        <small key={`${at} ${step}`}>
          <Time at={at} /> {words(step)}, by {by}
        </small>
      ))}
    </details>
  );
}

const COLUMNS = {
  Phone: ({ phoneNumber, provider }: Order): VNode => (
    <>
      <strong>{phoneNumber}</strong> <small>{provider}</small>
    </>
  ),
  Amount: ({ amount, via }: Order): VNode => (
    <>
      <Money amount={amount} /> <small>{via === 'card' ? 'By card' : 'At the counter'}</small>
    </>
  ),
  Placed: ({ placedAt }: Order): VNode => <Time at={placedAt} />,
  Status: History,
};

export function OrdersPage(): VNode {
  const { period, subject, picker } = usePeriod();
  const orders = useRemote(() => call('orders', { query: period }), { subject, topics: ['orders'] });
  const actions = (order: Order): VNode => <OrderActions order={order} />;
  return (
    <Page title="Orders" lead="Every paid top-up ends credited or refunded." actions={picker}>
      <Loaded remote={orders}>
        {({ attention, recent }) => (
          <>
            <Panel title="Needs attention" count={attention.length}>
              <Table
                rows={attention}
                empty="No order needs attention."
                columns={{ ...COLUMNS, 'To do': (order) => order.attention && TO_DO[order.attention] }}
                actions={actions}
              />
            </Panel>
            <Panel title="All orders" actions={<ExportLink file="orders.csv" period={period} />}>
              <Table rows={recent} empty="There were no orders in this period." columns={COLUMNS} actions={actions} />
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}
