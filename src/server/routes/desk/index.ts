import type { Route } from '../../http/route.js';
import { accountRoutes } from './accounts.js';
import { counterRoutes } from './counter.js';
import { deviceRoutes } from './devices.js';
import { officeRoutes } from './office.js';
import { receptionRoutes } from './reception.js';
import { takeoverRoutes } from './takeover.js';
import { terminalRoutes } from './terminals.js';

export const deskRoutes: Route[] = [
  ...deviceRoutes,
  ...counterRoutes,
  ...officeRoutes,
  ...takeoverRoutes,
  ...receptionRoutes,
  ...accountRoutes,
  ...terminalRoutes,
];
