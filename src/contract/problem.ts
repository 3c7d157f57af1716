import { z } from 'zod';

export const Problem = z.object({
  title: z.string(),
  status: z.number().int(),
  detail: z.string(),
  retryAfter: z.number().optional().describe('Seconds after which the same call may work. Absent when it will not'),
  requestId: z.string().optional(),
});
export type Problem = z.infer<typeof Problem>;

export type Acknowledgement<Data> = { ok: true; data: Data } | { ok: false; error: Problem };
