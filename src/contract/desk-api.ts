import { DEVICE_API } from './devices.js';
import { HOST_API } from './host-link.js';
import { ACCOUNT_API } from './staff/accounts.js';
import { OFFICE_API } from './staff/office.js';
import { ORDER_API } from './staff/orders.js';
import { QUEUE_API } from './staff/queue.js';
import { TAKEOVER_API } from './staff/takeover.js';
import { TERMINAL_API } from './staff/terminals.js';
import { VISIT_API } from './staff/visits.js';

/** Every call of the desk, by name: its method, path, callers, and the schemas of its body, query and answer. */
export const DESK_API = {
  ...ACCOUNT_API,
  ...TERMINAL_API,
  ...QUEUE_API,
  ...ORDER_API,
  ...VISIT_API,
  ...TAKEOVER_API,
  ...OFFICE_API,
  ...DEVICE_API,
  ...HOST_API,
};
