import { join } from 'node:path';
import { z } from 'zod';
import { readYaml } from '../config/read-yaml.js';
import { COMPACT_HEADS } from './rankers/compact.js';
import { HEADS, totalWeight } from './rankers/ensemble.js';

const Weights = z.partialRecord(z.enum(HEADS), z.number());
const On = z.boolean().default(true);

const Ranking = z
  .strictObject({
    prior: Weights,
    cond: Weights,
    dialogrpt: z.strictObject({ folder: z.string().min(1), heads: z.array(z.enum(HEADS)).min(1) }).optional(),
  })
  .refine(
    ({ prior, cond, dialogrpt }) => {
      const totals = [prior, cond].map((weights) => totalWeight(weights, dialogrpt?.heads ?? COMPACT_HEADS));
      return totals.some((total) => total !== 0);
    },
    { error: "prior and cond give no weight to the ranker's heads" },
  );

const Local = z.strictObject({
  type: z.literal('local'),
  model: z.string().min(1),
  layout: z.enum(['chat', 'fedi']).default('chat'),
  dtype: z.enum(['fp32', 'fp16', 'q8', 'q4']).default('q8'),
});

const Endpoint = z.strictObject({
  type: z.literal('endpoint'),
  url: z.url({ protocol: /^https?$/ }),
  model: z.string().min(1),
  keyVariable: z.string().min(1).optional(),
});

const Settings = z.strictObject({
  ranker: Ranking,
  generators: z.array(z.discriminatedUnion('type', [Local, Endpoint])).default([]),
  deadlineMs: z.number().int().min(1).max(60_000).default(1500),
  inputs: z
    .strictObject({ knowledge: On, persona: On, emotion: On, error: On, reaction: On, history: On })
    .prefault({}),
});

export type ReplySettings = z.infer<typeof Settings>;
export type LocalSettings = z.infer<typeof Local>;
export type EndpointSettings = z.infer<typeof Endpoint>;

export const loadReplySettings = (configFolder: string): ReplySettings =>
  readYaml(join(configFolder, 'replies.yaml'), Settings);
