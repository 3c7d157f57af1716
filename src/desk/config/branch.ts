import { join } from 'node:path';
import { z } from 'zod';
import { readYaml } from '../../config/read-yaml.js';

export const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;

const duration = (usual: number): z.ZodDefault<z.ZodNumber> => z.number().int().min(1).max(100_000).default(usual);
const WebAddress = z.url({ protocol: /^https?$/ });

const Hours = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d-(([01]\d|2[0-3]):[0-5]\d|24:00)$/, 'expected hours such as 08:30-13:00')
  .transform((text) => ({ from: text.slice(0, 5), to: text.slice(6) }))
  .refine(({ from, to }) => from < to, 'expected the opening before the closing, on one day');

const Service = z.strictObject({
  prefix: z.string().regex(/^[A-Z]{1,3}$/, 'expected one to three capital letters'),
  label: z.string().min(1),
});

const Queue = z.strictObject({
  services: z.record(z.string(), Service).default({}),
  topUpService: z.string().default('sim_top_up'),
  ticketHours: duration(4),
  openingHours: z.partialRecord(z.enum(WEEKDAYS), z.array(Hours)).optional(),
  closedOn: z.array(z.iso.date()).default([]),
});

const Visitors = z.strictObject({
  answerSeconds: duration(180),
  waitMinutes: duration(15),
  linkMinutes: duration(30),
  receptionHours: duration(4),
  passMinutesBefore: duration(60),
  passMinutesAfter: duration(120),
  videoCallUrl: WebAddress.optional(),
});

const Patience = {
  attempts: z.number().int().min(1).max(20).default(5),
  timeoutSeconds: z.number().positive().max(30).default(10),
};

const Webhook = z.strictObject({ url: WebAddress, secretFrom: z.string(), ...Patience });
export type WebhookSettings = z.infer<typeof Webhook>;

const Mail = z
  .strictObject({
    host: z.string().min(1),
    port: z.number().int().min(1).max(65_535).default(587),
    tls: z.enum(['starttls', 'implicit', 'none']).default('starttls'),
    from: z.string().includes('@'),
    user: z.string().optional(),
    passwordFrom: z.string().optional(),
    ...Patience,
  })
  .refine(({ user, passwordFrom }) => !user === !passwordFrom, 'expected both user and passwordFrom, or neither');
export type MailSettings = z.infer<typeof Mail>;

const BranchFile = z.strictObject({
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/, 'expected a currency code such as EUR')
    .default('EUR'),
  queue: Queue.prefault({}),
  topUps: z.strictObject({ paymentSeconds: duration(120) }).prefault({}),
  visitors: Visitors.prefault({}),
  takeover: z.strictObject({ answerSeconds: duration(120) }).prefault({}),
  connectors: z
    .strictObject({ provider: Webhook, refund: Webhook, turnstile: Webhook, hostNotice: Webhook, mail: Mail })
    .partial()
    .default({}),
});
export type Branch = z.output<typeof BranchFile>;

export const loadBranch = (configFolder: string): Branch => readYaml(join(configFolder, 'branch.yaml'), BranchFile);
