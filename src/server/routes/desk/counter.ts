import { ORDER_API } from '../../../contract/staff/orders.js';
import { QUEUE_API } from '../../../contract/staff/queue.js';
import { asOrder, listOrders } from '../../../desk/orders/order-view.js';
import { settleByHand } from '../../../desk/orders/settlement.js';
import { actOnTicket, callNext } from '../../../desk/queue/counter.js';
import { describeTicket, readBoard, readQueue } from '../../../desk/queue/queue-view.js';
import { type Route, route } from '../../http/route.js';

export const counterRoutes: Route[] = [
  route({ ...QUEUE_API.board, handle: ({ services }) => readBoard(services.desk) }),
  route({ ...QUEUE_API.queue, handle: ({ services }) => readQueue(services.desk) }),
  route({
    ...QUEUE_API.callNext,
    handle: async ({ body, services: { desk } }) => {
      const ticket = await callNext(desk, body);
      return { ticket: ticket ? await describeTicket(desk, ticket) : null };
    },
  }),
  route({
    ...QUEUE_API.actOnTicket,
    handle: async ({ params, body, services: { desk } }) =>
      describeTicket(desk, await actOnTicket(desk, params.id, body)),
  }),
  route({ ...ORDER_API.orders, handle: ({ query, services }) => listOrders(services.desk, query) }),
  route({
    ...ORDER_API.settleOrder,
    handle: async ({ caller, params, body, services }) =>
      asOrder(await settleByHand(services.desk, params.id, body.outcome, caller.name)),
  }),
];
