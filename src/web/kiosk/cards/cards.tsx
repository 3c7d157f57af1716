import type { ComponentType, VNode } from 'preact';
import type { Reply } from '../../../contract/turn.js';
import type { Line } from '../../shared/lines.js';
import { ParcelCard } from './parcel-card.js';
import { PaymentCard } from './payment-card.js';
import { SourceCard } from './source-card.js';
import { TicketCard } from './ticket-card.js';
import { VisitCard } from './visit-card.js';

interface Subject {
  Card: ComponentType<{ reply: Reply }>;
  isAbout(reply: Reply): boolean | undefined;
}

const SUBJECTS: Subject[] = [
  { Card: ParcelCard, isAbout: ({ provides }) => 'shipping_box_name' in provides && 'shipping_time' in provides },
  {
    Card: PaymentCard,
    isAbout: ({ notice }) => notice?.startsWith('order.') || notice === 'ticket.withdrawnWithOrders',
  },
  {
    Card: TicketCard,
    isAbout: ({ provides, notice }) => 'ticket_number' in provides || notice?.startsWith('ticket.withdrawn'),
  },
  { Card: VisitCard, isAbout: ({ notice }) => notice?.startsWith('visit.') },
];

/** The cards under a reply. A subject has one card, under its latest news, so that no outdated one stays up. */
export function Cards({ line, lines }: { line: Line; lines: Line[] }): VNode | null {
  const { reply, turn } = line;
  if (!reply) return null;
  const latest = SUBJECTS.filter(
    ({ isAbout }) => lines.findLast((other) => other.reply && isAbout(other.reply)) === line,
  );
  return (
    <>
      {latest.map(({ Card }) => (
        <Card key={Card} reply={reply} />
      ))}
      {turn && turn.evidence.length > 0 && <SourceCard turn={turn} />}
    </>
  );
}
