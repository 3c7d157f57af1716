import { TERMINAL_API, type TerminalSettings } from '../../../contract/staff/terminals.js';
import {
  addDevice,
  addTerminal,
  changeTerminal,
  listTerminals,
  renewKey,
  revokeDevice,
  revokeTerminal,
} from '../../../desk/staff/terminals.js';
import { Refusal } from '../../../engine/refusal.js';
import { type Route, route } from '../../http/route.js';
import type { Services } from '../../services.js';

function checked({ assistant }: Services, settings: TerminalSettings): TerminalSettings {
  const known = assistant.services.map(({ task }) => task);
  if (settings.tasks?.some((task) => !known.includes(task))) {
    throw new Refusal(400, `tasks: Expected some of ${known.join(', ')}`);
  }
  return settings;
}

async function closeAll({ conversations }: Services, ids: readonly string[]): Promise<void> {
  for (const id of ids) {
    await conversations.close(id).catch((error: unknown) => {
      // A refusal means that it has ended by itself meanwhile.
      if (!(error instanceof Refusal)) throw error;
    });
  }
}

export const terminalRoutes: Route[] = [
  route({
    ...TERMINAL_API.ownTerminal,
    handle: async ({ caller, services: { desk, assistant } }) => {
      const own =
        caller.kind === 'terminal' ? (await listTerminals(desk)).find(({ id }) => id === caller.id) : undefined;
      return {
        name: own?.name ?? null,
        services: assistant.services.filter(({ task }) => own?.tasks?.includes(task) ?? true),
        devices: own?.devices.map(({ kind }) => kind) ?? [],
        demo: desk.demo,
      };
    },
  }),
  route({
    ...TERMINAL_API.terminals,
    handle: async ({ services: { desk, assistant } }) => ({
      terminals: await listTerminals(desk),
      services: assistant.services,
    }),
  }),
  route({
    ...TERMINAL_API.addTerminal,
    handle: ({ body, services }) => addTerminal(services.desk, checked(services, body)),
  }),
  route({
    ...TERMINAL_API.changeTerminal,
    handle: ({ params, body, services }) => changeTerminal(services.desk, params.id, checked(services, body)),
  }),
  route({
    ...TERMINAL_API.renewTerminalKey,
    handle: async ({ params: { id }, services }) => {
      const { key, cutOff } = await renewKey(services.desk, id);
      await closeAll(services, cutOff);
      return { id, key };
    },
  }),
  route({
    ...TERMINAL_API.revokeTerminal,
    handle: async ({ params, services }) => closeAll(services, (await revokeTerminal(services.desk, params.id)).cutOff),
  }),
  route({
    ...TERMINAL_API.addDevice,
    handle: ({ params, body, services }) => addDevice(services.desk, params.id, body.kind),
  }),
  route({ ...TERMINAL_API.revokeDevice, handle: ({ params, services }) => revokeDevice(services.desk, params.id) }),
];
