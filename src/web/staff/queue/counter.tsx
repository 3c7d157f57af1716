import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Line, Ticket, TicketAction } from '../../../contract/staff/queue.js';
import { call } from '../../shared/api.js';
import { refresh } from '../../shared/changes.js';
import { Dialog } from '../../shared/dialog.js';
import { type Entries, Form } from '../../shared/form.js';
import { Money } from '../orders/money.js';
import { OrderActions } from '../orders/order-actions.js';
import { Choices } from '../parts/choices.js';
import { SlotFacts } from '../parts/slot-facts.js';
import { tell } from '../parts/toasts.js';
import { serviceLabel } from './lines.js';
import { type Shortcut, Shortcuts } from './shortcuts.js';

interface Props {
  counter: string;
  /** The one that is being served here. */
  ticket: Ticket | undefined;
  lines: Line[];
  services: string[];
}

function Collected({ ticket: { details, orders, due } }: { ticket: Ticket }): VNode {
  return (
    <>
      <SlotFacts slots={details} />
      {orders.map((order) => (
        <div key={order.id} class="note heading">
          <p>
            <strong>
              <Money amount={order.amount} />
            </strong>{' '}
            to {order.phoneNumber} ({order.provider}): {order.status}
          </p>
          <div class="row">
            <OrderActions order={order} />
          </div>
        </div>
      ))}
      {due > 0 && (
        <strong>
          To collect: <Money amount={due} />
        </strong>
      )}
    </>
  );
}

export function Counter({ counter, ticket, lines, services }: Props): VNode {
  const [transferring, setTransferring] = useState<Ticket>();

  async function callNext(): Promise<void> {
    if (!counter) throw new Error('Name your counter first.');
    if (services.length === 0) throw new Error('Tick at least one line to serve.');
    const next = await call('callNext', { body: { counter, services, finishing: ticket?.id } });
    if (!next.ticket) tell('Nobody is waiting for this counter.');
  }

  async function transfer({ id, number }: Ticket, { text }: Entries): Promise<void> {
    await call('actOnTicket', { id, body: { action: 'transfer', service: text('service') } });
    setTransferring(undefined);
    tell(`${number} is transferred.`);
    refresh();
  }

  const acting = (body: TicketAction): Shortcut['work'] =>
    ticket && (() => call('actOnTicket', { id: ticket.id, body }));
  const shortcuts: Shortcut[] = [
    { key: 'N', label: 'Call next', work: callNext },
    { key: 'D', label: 'Done', work: acting({ action: 'done' }) },
    { key: 'R', label: 'Recall', work: acting({ action: 'recall', counter }) },
    { key: 'S', label: 'No-show', work: acting({ action: 'no_show' }) },
    { key: 'T', label: 'Transfer', work: ticket && (async () => setTransferring(ticket)) },
  ];
  const otherLines = lines.filter(({ service }) => service !== transferring?.service);

  return (
    <section class="panel counter" aria-label="My counter">
      <div class="serving band" aria-live="polite" aria-atomic="true">
        <div>
          <h2>{ticket ? 'Now serving' : 'Ready for the next customer'}</h2>
          <p>{ticket ? serviceLabel(lines, ticket.service) : `Counter ${counter} is free`}</p>
        </div>
        {ticket && <strong>{ticket.number}</strong>}
      </div>
      {ticket && <Collected ticket={ticket} />}
      <Shortcuts shortcuts={shortcuts} />
      {transferring && (
        <Dialog title={`Transfer ${transferring.number}`} onClose={() => setTransferring(undefined)}>
          <Form submit="Transfer" onSubmit={(entries) => transfer(transferring, entries)}>
            <Choices
              legend="To the line for"
              name="service"
              options={otherLines.map(({ service }) => [service, serviceLabel(lines, service)])}
            />
          </Form>
        </Dialog>
      )}
    </section>
  );
}
