import { HOST_API } from '../../../contract/host-link.js';
import { VISIT_API } from '../../../contract/staff/visits.js';
import { actOnVisit, admitWalkIn } from '../../../desk/visits/admission.js';
import { decideAsHost, readHostRequest } from '../../../desk/visits/host-link.js';
import { issuePass, revokePass } from '../../../desk/visits/passes.js';
import { asVisit, readLobby, readVisitLog } from '../../../desk/visits/visit-view.js';
import { type Route, route } from '../../http/route.js';

export const receptionRoutes: Route[] = [
  route({ ...VISIT_API.lobby, handle: ({ services }) => readLobby(services.desk) }),
  route({ ...VISIT_API.visitLog, handle: ({ query, services }) => readVisitLog(services.desk, query) }),
  route({
    ...VISIT_API.admitWalkIn,
    handle: async ({ caller, body, services }) => asVisit(await admitWalkIn(services.desk, body, caller.name)),
  }),
  route({
    ...VISIT_API.actOnVisit,
    handle: async ({ caller, params, body, services }) =>
      asVisit(await actOnVisit(services.desk, params.id, body.action, caller.name)),
  }),
  route({ ...VISIT_API.findHosts, handle: ({ body, services }) => services.desk.directory.findHosts(body.name) }),
  route({ ...VISIT_API.issuePass, handle: ({ body, services }) => issuePass(services.desk, body) }),
  route({ ...VISIT_API.revokePass, handle: ({ params, services }) => revokePass(services.desk, params.id) }),
  route({ ...HOST_API.readHostRequest, handle: ({ body, services }) => readHostRequest(services.desk, body.token) }),
  route({
    ...HOST_API.decideAsHost,
    handle: ({ body, services }) => decideAsHost(services.desk, body.token, body.decision),
  }),
];
