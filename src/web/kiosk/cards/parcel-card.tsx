import type { VNode } from 'preact';
import type { Reply } from '../../../contract/turn.js';
import { Facts } from '../../shared/facts.js';
import { capitalised } from '../../shared/format.js';
import { Card } from './card.js';

export function ParcelCard({ reply: { provides } }: { reply: Reply }): VNode {
  return (
    <Card subject="Our recommendation" icon="parcel" title={capitalised(provides.shipping_box_name ?? '')}>
      <p class="muted">{capitalised(provides.shipping_box_description ?? '')}</p>
      <Facts of={{ To: provides.country_of_destination, 'Arrives in': provides.shipping_time }} />
    </Card>
  );
}
