import { z } from 'zod';
import { MANAGER, Name } from './fields.js';

export const DeviceKind = z.enum(['card_reader', 'pass_scanner']);
export type DeviceKind = z.infer<typeof DeviceKind>;

export const TerminalSettings = z.object({
  name: Name,
  tasks: z.array(z.string()).min(1).max(100).nullable().default(null).describe('Null offers every task'),
});
export type TerminalSettings = z.infer<typeof TerminalSettings>;

export const TerminalEntry = z.object({
  id: z.string(),
  name: z.string(),
  tasks: z.array(z.string()).nullable(),
  devices: z.array(z.object({ id: z.string(), kind: DeviceKind })),
});
export type TerminalEntry = z.infer<typeof TerminalEntry>;

export const IssuedKey = z.object({ id: z.string(), key: z.string().describe('Shown this once') });
export type IssuedKey = z.infer<typeof IssuedKey>;

const Service = z.object({ task: z.string(), title: z.string(), opening: z.string() });

export const TERMINAL_API = {
  ownTerminal: {
    method: 'get',
    path: '/v1/terminal',
    summary: 'What the calling terminal offers',
    callers: ['terminal', 'local'],
    answer: z.object({
      name: z.string().nullable(),
      services: z.array(Service),
      devices: z.array(DeviceKind),
      demo: z.boolean(),
    }),
  },
  terminals: {
    method: 'get',
    path: '/v1/staff/terminals',
    summary: 'Every terminal, and the services that one may offer',
    callers: MANAGER,
    answer: z.object({ terminals: z.array(TerminalEntry), services: z.array(Service) }),
  },
  addTerminal: {
    method: 'post',
    path: '/v1/staff/terminals',
    summary: 'Add a terminal',
    callers: MANAGER,
    body: TerminalSettings,
    status: 201,
    answer: IssuedKey,
  },
  changeTerminal: {
    method: 'put',
    path: '/v1/staff/terminals/:id',
    summary: "Set a terminal's name and tasks, from its next conversation on",
    callers: MANAGER,
    body: TerminalSettings,
  },
  renewTerminalKey: {
    method: 'post',
    path: '/v1/staff/terminals/:id/key',
    summary: "Replace a terminal's key, ending its conversations",
    callers: MANAGER,
    answer: IssuedKey,
  },
  revokeTerminal: {
    method: 'delete',
    path: '/v1/staff/terminals/:id',
    summary: 'Revoke a terminal and its devices, ending its conversations',
    callers: MANAGER,
  },
  addDevice: {
    method: 'post',
    path: '/v1/staff/terminals/:id/devices',
    summary: 'Attach a device to a terminal',
    callers: MANAGER,
    body: z.object({ kind: DeviceKind }),
    status: 201,
    answer: IssuedKey,
  },
  revokeDevice: {
    method: 'delete',
    path: '/v1/staff/devices/:id',
    summary: "Revoke a device's key",
    callers: MANAGER,
  },
} as const;
