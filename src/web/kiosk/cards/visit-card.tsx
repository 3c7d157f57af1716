import type { VNode } from 'preact';
import type { Reply } from '../../../contract/turn.js';
import { Facts } from '../../shared/facts.js';
import { Icon } from '../../shared/icon.js';
import { Card, type Standing } from './card.js';

const CONTACTING: Standing = { title: 'Contacting your host', icon: 'letter', tone: 'waiting' };
const TO_RECEPTION: Standing = { title: 'Please go to reception', icon: 'person' };

const STANDINGS: Record<string, Standing> = {
  'visit.waiting': CONTACTING,
  'visit.tryingAlternative': CONTACTING,
  'visit.asked': { title: 'Waiting for your host', icon: 'clock', tone: 'waiting' },
  'visit.wait': { title: 'Please wait a few minutes', icon: 'clock', tone: 'waiting' },
  'visit.reception': TO_RECEPTION,
  'visit.unknownHost': TO_RECEPTION,
  'visit.otherDay': TO_RECEPTION,
  'visit.undelivered': TO_RECEPTION,
  'visit.noAnswer': TO_RECEPTION,
  'visit.declined': TO_RECEPTION,
  'visit.turnstileFailed': TO_RECEPTION,
  'visit.passEarly': TO_RECEPTION,
  'visit.passInvalid': TO_RECEPTION,
  'visit.admitted': { title: 'Welcome in', icon: 'door', tone: 'good' },
  'visit.checkedOut': { title: 'You are checked out', icon: 'check', tone: 'good' },
};

export function VisitCard({ reply: { notice = '', provides } }: { reply: Reply }): VNode | null {
  const standing = STANDINGS[notice];
  if (!standing) return null;
  return (
    <Card subject="Your visit" simulated {...standing}>
      <Facts of={{ Host: provides.alternative_host_name ?? provides.host_name }} />
      {provides.video_call_url && (
        <a class="button" href={provides.video_call_url} target="_blank" rel="noreferrer">
          <Icon name="video" /> Join the video call
        </a>
      )}
    </Card>
  );
}
