import { OFFICE_API } from '../../../contract/staff/office.js';
import { exportCsv } from '../../../desk/office/exports.js';
import { readOverview } from '../../../desk/office/overview.js';
import { finishRequest, listRequests } from '../../../desk/office/requests.js';
import { dismissFailure, listFailures } from '../../../desk/outbox/outbox.js';
import { type Route, route } from '../../http/route.js';

export const officeRoutes: Route[] = [
  route({ ...OFFICE_API.overview, handle: ({ services }) => readOverview(services.desk) }),
  route({ ...OFFICE_API.requests, handle: ({ services }) => listRequests(services.desk) }),
  route({ ...OFFICE_API.finishRequest, handle: ({ params, services }) => finishRequest(services.desk, params.id) }),
  route({ ...OFFICE_API.failures, handle: ({ services }) => listFailures(services.desk) }),
  route({ ...OFFICE_API.dismissFailure, handle: ({ params, services }) => dismissFailure(services.desk, params.id) }),
  route({
    ...OFFICE_API.exportFile,
    handle: async ({ params, query, response, services }) => {
      const csv = await exportCsv(services.desk, params.file, query);
      response.attachment(params.file);
      return csv;
    },
  }),
];
