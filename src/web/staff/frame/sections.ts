import type { ComponentType } from 'preact';
import type { Session } from '../../../contract/staff/accounts.js';
import type { Overview } from '../../../contract/staff/office.js';
import type { IconName } from '../../shared/icon.js';
import { MembersPage } from '../admin/members-page.js';
import { PrivacyPage } from '../admin/privacy-page.js';
import { TerminalsPage } from '../admin/terminals-page.js';
import { ConversationsPage } from '../conversations/conversations-page.js';
import { InsightsPage } from '../insights/insights-page.js';
import { OrdersPage } from '../orders/orders-page.js';
import { RequestsPage } from '../orders/requests-page.js';
import { QueuePage } from '../queue/queue-page.js';
import { ReviewPage } from '../review/review-page.js';
import { VisitorsPage } from '../visitors/visitors-page.js';

export type SignedIn = NonNullable<Session['member']>;

export interface Section {
  id: string;
  title: string;
  icon: IconName;
  /** `subject` is what follows the section in the address, as in #conversations/ID. */
  Page: ComponentType<{ member: SignedIn; subject: string | undefined }>;
  waiting?(overview: Overview): number;
}

export const DESK_SECTIONS: [Section, ...Section[]] = [
  { id: 'queue', title: 'Queue', icon: 'ticket', Page: QueuePage, waiting: (all) => all.waitingTickets },
  {
    id: 'conversations',
    title: 'Conversations',
    icon: 'chat',
    Page: ConversationsPage,
    waiting: (all) => all.callsForHelp,
  },
  { id: 'visitors', title: 'Visitors', icon: 'door', Page: VisitorsPage, waiting: (all) => all.pendingVisits },
  { id: 'orders', title: 'Orders', icon: 'card', Page: OrdersPage, waiting: (all) => all.ordersNeedingAttention },
  {
    id: 'requests',
    title: 'Requests',
    icon: 'tray',
    Page: RequestsPage,
    waiting: (all) => all.requests + all.failures,
  },
];

export const MANAGER_SECTIONS: Section[] = [
  { id: 'insights', title: 'Insights', icon: 'chart', Page: InsightsPage },
  { id: 'review', title: 'Review', icon: 'pencil', Page: ReviewPage },
  { id: 'staff', title: 'Staff', icon: 'person', Page: MembersPage },
  { id: 'terminals', title: 'Terminals', icon: 'terminal', Page: TerminalsPage },
  { id: 'privacy', title: 'Privacy', icon: 'shield', Page: PrivacyPage },
];
