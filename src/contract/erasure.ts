import { z } from 'zod';

const ErasureRequest = z.object({
  person: z
    .string()
    .max(200)
    .regex(/(?:[\p{L}\p{N}].*){3}|\p{Lo}{2}/su, 'Expected a name, a phone number or an e-mail address')
    .describe('A name, a phone number or an e-mail address'),
  dryRun: z.boolean().default(false).describe('Counts what would be erased, and erases nothing'),
});
export type ErasureRequest = z.input<typeof ErasureRequest>;

export const Erasure = z.object({
  conversations: z.number().int().describe("The person's own, deleted"),
  masked: z.number().int().describe("Other people's conversations, in which the name is starred out"),
  records: z.number().int().describe('Visits, orders and the like'),
  kept: z.number().int().describe('Records of unfinished work, which stay: finish it, then erase again'),
});
export type Erasure = z.infer<typeof Erasure>;

export const ERASURE_API = {
  erase: {
    method: 'post',
    path: '/v1/staff/erasures',
    summary: "Erase one person's conversations and records, and their name from other people's",
    callers: ['manager'],
    body: ErasureRequest,
    answer: Erasure,
  },
} as const;
