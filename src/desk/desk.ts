import type { Locations } from '../config/locations.js';
import { loadRules } from '../config/rules.js';
import { CONVERSATION_ADVANCED } from '../engine/conversations/messenger.js';
import type { DeskPort } from '../engine/desk-port.js';
import { repeat } from '../engine/repeat.js';
import { Calendar, SECOND } from './calendar.js';
import { Changes } from './changes.js';
import { loadBranch } from './config/branch.js';
import { loadNoticeTexts } from './config/notice-texts.js';
import { openConnectors } from './connectors/open-connectors.js';
import { DEMO_CONNECTORS, simulatePeople } from './demo.js';
import { runErrand } from './errands.js';
import { dropUnclaimedPayments } from './orders/order-errands.js';
import { creditHandling, refundHandling } from './orders/settlement.js';
import { Dispatcher } from './outbox/dispatcher.js';
import { type Handlings, OUTBOX_FILLED, outboxAgeSeconds } from './outbox/outbox.js';
import type { DeskParts } from './parts.js';
import { hasManager, newSetupPath } from './staff/accounts.js';
import { holderOfSession } from './staff/sessions.js';
import { holderOfKey } from './staff/terminals.js';
import { closeCall, releaseAbandoned } from './takeover/help.js';
import { keepsWaiting, runTimeOuts } from './time-outs.js';
import { turnstileHandling } from './visits/admission.js';
import { hostRequestHandling } from './visits/host-requests.js';
import { Wording } from './wording.js';

const HANDLINGS: Handlings = {
  'topup.credit': creditHandling,
  'payment.refund': refundHandling,
  'turnstile.open': turnstileHandling,
  'host.request': hostRequestHandling,
};

export interface DeskOptions
  extends Pick<DeskParts, 'store' | 'messenger' | 'broadcast' | 'directory' | 'url' | 'demo' | 'now'> {
  locations: Pick<Locations, 'config'>;
  /** Of background work, which is tried again. */
  onError(error: unknown): void;
}

/** The engine calls its port. Routes pass it to the functions of this folder, as their `DeskParts`. */
export interface Desk extends DeskPort, DeskParts {
  /** A new one-time link that creates a manager, while the branch has none. */
  firstManagerLink(): Promise<string | undefined>;
  /** Does now what the background work would do soon, and waits for the deliveries that this starts. */
  catchUp(): Promise<void>;
  /** Stops the background work, once the deliveries in hand have ended. */
  close(): Promise<void>;
}

async function assemble({ locations, onError: _onError, ...given }: DeskOptions): Promise<DeskParts> {
  const branch = loadBranch(locations.config);
  const configured = {
    branch,
    calendar: new Calendar(loadRules(locations.config).timeZone, branch.queue),
    wording: new Wording(loadNoticeTexts(locations.config), branch.currency, given.demo),
  };
  const connectors = given.demo ? DEMO_CONNECTORS : await openConnectors(configured);
  return { ...given, ...configured, connectors, changes: new Changes(given.broadcast) };
}

export async function openDesk(options: DeskOptions): Promise<Desk> {
  const desk = await assemble(options);
  const dispatcher = new Dispatcher(desk, HANDLINGS, options.onError);
  desk.broadcast.subscribe(OUTBOX_FILLED, () => dispatcher.wake());
  desk.broadcast.subscribe(CONVERSATION_ADVANCED, () => desk.changes.noteNow('conversations'));

  const chores: [pauseMs: number, chore: () => Promise<void>][] = [
    [2 * SECOND, async () => desk.directory.refresh()],
    [10 * SECOND, () => releaseAbandoned(desk)],
    [SECOND, () => runTimeOuts(desk)],
    [SECOND, async () => dispatcher.wake()],
  ];
  if (desk.demo) chores.unshift([SECOND, () => simulatePeople(desk)]);
  const stops = chores.map(([pauseMs, chore]) => repeat(pauseMs, chore, options.onError));

  return {
    ...desk,
    run: (trx, errand, customer) => runErrand(desk, trx, errand, customer),
    keepsWaiting,
    async conversationEnded(trx, conversationId): Promise<void> {
      await dropUnclaimedPayments(desk, trx, conversationId);
      await closeCall(desk, trx, conversationId);
    },
    holderOfKey: (key) => holderOfKey(desk, key),
    holderOfSession: (token) => holderOfSession(desk, token),
    outboxAgeSeconds: () => outboxAgeSeconds(desk),
    firstManagerLink: async () =>
      (await hasManager(desk.store.db)) ? undefined : desk.url + (await newSetupPath(desk.store.db, desk.now())),
    async catchUp(): Promise<void> {
      for (const [, chore] of chores) await chore();
      await dispatcher.idle();
    },
    async close(): Promise<void> {
      await Promise.all(stops.map((stop) => stop()));
      await dispatcher.close();
      desk.changes.close();
    },
  };
}
