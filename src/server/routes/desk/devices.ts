import { DEVICE_API } from '../../../contract/devices.js';
import { claimPayment, reportPayment } from '../../../desk/orders/card-payments.js';
import { terminalOf } from '../../../desk/staff/terminals.js';
import { scanPass } from '../../../desk/visits/passes.js';
import { Refusal } from '../../../engine/refusal.js';
import { type Route, route } from '../../http/route.js';

const SCANS_PER_MINUTE = 120;

export const deviceRoutes: Route[] = [
  route({
    ...DEVICE_API.claimPayment,
    handle: async ({ caller, services: { desk } }) => ({
      payment: await claimPayment(desk, await terminalOf(desk, caller, 'card_reader')),
    }),
  }),
  route({
    ...DEVICE_API.reportPayment,
    handle: async ({ caller, params, body, services: { desk } }) => {
      const { status } = await reportPayment(desk, await terminalOf(desk, caller, 'card_reader'), params.orderId, body);
      return { status };
    },
  }),
  route({
    ...DEVICE_API.scanPass,
    perMinute: SCANS_PER_MINUTE,
    handle: async ({ caller, body, services: { desk } }) =>
      scanPass(desk, await terminalOf(desk, caller, 'pass_scanner'), body),
  }),
  route({
    ...DEVICE_API.simulateScan,
    perMinute: SCANS_PER_MINUTE,
    handle: ({ caller, body, services: { desk } }) => {
      if (!desk.demo) throw new Refusal(404, 'Scans are simulated only under --demo.');
      return scanPass(desk, caller.kind === 'terminal' ? caller.id : null, body);
    },
  }),
];
