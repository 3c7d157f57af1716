import { TAKEOVER_API } from '../../../contract/staff/takeover.js';
import { listLiveConversations, readTranscript } from '../../../desk/takeover/conversation-view.js';
import { takeOver } from '../../../desk/takeover/help.js';
import { type Route, route } from '../../http/route.js';

export const takeoverRoutes: Route[] = [
  route({ ...TAKEOVER_API.liveConversations, handle: ({ services }) => listLiveConversations(services.desk) }),
  route({ ...TAKEOVER_API.transcript, handle: ({ params, services }) => readTranscript(services.desk, params.id) }),
  route({
    ...TAKEOVER_API.takeOver,
    handle: ({ caller, params, services }) => takeOver(services.desk, params.id, caller),
  }),
  route({
    ...TAKEOVER_API.sayAsClerk,
    handle: ({ caller, params, body, services: { store, messenger } }) =>
      store.transaction((trx) => messenger.sayAsClerk(trx, params.id, caller, body.text)),
  }),
  route({
    ...TAKEOVER_API.handBack,
    handle: ({ params, services: { store, messenger } }) =>
      store.transaction((trx) => messenger.handBack(trx, params.id)),
  }),
];
