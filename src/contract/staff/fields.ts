import { z } from 'zod';
import { Value } from '../turn.js';

export const Time = z.number().describe('Milliseconds since 1970');
export const Day = z.iso.date().describe("In the branch's time zone");
export const Name = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .regex(/^\P{Cc}*$/u, 'Expected one line of text');
export const Details = z.record(z.string(), Value);

/** An inclusive range of days; today when left out. */
export const Period = z.object({ from: Day.optional(), to: Day.optional() });
export type Period = z.infer<typeof Period>;

export const STAFF = ['clerk'] as const;
export const MANAGER = ['manager'] as const;
export const ANYONE = ['anyone'] as const;
