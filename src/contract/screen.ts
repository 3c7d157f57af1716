import { z } from 'zod';

/** Each page by the name of its bundle, with its path. */
export const PAGES = { kiosk: '/', staff: '/staff', board: '/board', host: '/host' } as const;

export const Screen = z.object({
  name: z.string(),
  place: z.string().optional(),
  welcome: z.string(),
  timeZone: z.string(),
  currency: z.string(),
  askForPerson: z.string().describe('A text to send as a turn, to be put through to staff'),
  idleSeconds: z.number(),
  warningSeconds: z.number().describe('The last part of `idleSeconds`'),
  inspector: z.boolean().describe("Whether this caller may be shown a turn's workings"),
  demo: z.boolean(),
});
export type Screen = z.infer<typeof Screen>;

export const SCREEN_API = {
  screen: {
    method: 'get',
    path: '/v1/screen',
    summary: 'What every page needs to know about this branch',
    callers: ['local', 'clerk', 'anyone'],
    answer: Screen,
  },
} as const;
