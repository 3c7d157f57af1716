import type { VNode } from 'preact';
import type { Answer } from '../shared/api.js';
import { Icon, type IconName } from '../shared/icon.js';
import { useScreen } from '../shared/screen.js';
import { Postmark } from './postmark.js';

const ICONS: Record<string, IconName> = {
  parcel_choice: 'parcel',
  recharge_a_prepaid_phone: 'phone',
  request_ticket: 'ticket',
  building_access: 'door',
  question_answering: 'question',
};

interface Props {
  services: Answer<'ownTerminal'>['services'];
  onSay(text: string): void;
}

export function Welcome({ services, onSay }: Props): VNode {
  return (
    <div class="welcome">
      <div class="hero band">
        <div>
          <h1>{useScreen().welcome}</h1>
          <p>Choose a service, or tell our automated assistant in your own words.</p>
        </div>
        <Postmark />
      </div>
      <ul class="stamps" aria-label="Services">
        {services.map(({ task, title, opening }) => (
          <li key={task}>
            <button type="button" class="stamp" onClick={() => onSay(opening)}>
              <span class="picture">
                <Icon name={ICONS[task] ?? 'letter'} />
              </span>
              {title}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
