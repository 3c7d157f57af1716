import type { VNode } from 'preact';
import type { Reply } from '../../../contract/turn.js';
import { Facts } from '../../shared/facts.js';
import { capitalised } from '../../shared/format.js';

const HEADINGS: Record<string, string> = { 'ticket.called': 'It is your turn', 'ticket.missed': 'Called and missed' };

export function TicketCard({ reply: { provides, notice = '' } }: { reply: Reply }): VNode | null {
  const { ticket_number, service_label, tickets_ahead, counter } = provides;
  if (!ticket_number) return null;
  const heading = HEADINGS[notice];
  return (
    <article class="ticket" aria-label="Your ticket">
      <div class="stub">
        <p>{heading ?? 'Your number'}</p>
        <h2>{ticket_number}</h2>
      </div>
      <Facts
        of={{
          Service: service_label && capitalised(service_label),
          'Ahead of you': !heading && (tickets_ahead === '0' ? 'Nobody' : tickets_ahead),
          'Go to counter': notice === 'ticket.called' && counter,
        }}
      />
    </article>
  );
}
