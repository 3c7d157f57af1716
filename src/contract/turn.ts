import { z } from 'zod';

export const Value = z.union([z.string(), z.number(), z.boolean()]);
export type Value = z.infer<typeof Value>;

const Slots = z.record(z.string(), Value);
const Trait = z.string().trim().max(100);

export const Profile = z
  .object({
    name: Trait,
    age: z.union([z.number().min(0).max(130), Trait]),
    gender: Trait,
    job: Trait,
    language: Trait,
  })
  .partial();
export type Profile = z.infer<typeof Profile>;

export const Scores = z.object({ final: z.number(), human_vs_rand: z.number() }).catchall(z.number());
export type Scores = z.infer<typeof Scores>;

export const Candidate = z.object({ text: z.string(), source: z.string(), scores: Scores });
export type Candidate = z.infer<typeof Candidate>;

export const Action = z.object({ type: z.string(), slots: Slots });
export type Action = z.infer<typeof Action>;

export const Reply = z.object({
  text: z.string(),
  asks: z.array(z.string()),
  provides: z.record(z.string(), z.string()),
  quickReplies: z.array(z.string()),
  notice: z.string().optional().describe('What happened at the desk, such as ticket.issued'),
  sources: z.array(z.string()).optional().describe('Titles of the documents that the reply answers from'),
});
export type Reply = z.infer<typeof Reply>;

export const Satisfaction = z.object({ score: z.number(), level: z.enum(['low', 'neutral', 'high']) });

export const Understood = z.object({
  slot: z.string(),
  label: z.string(),
  display: z.string(),
  change: z.string().describe('A text to send as a turn, to be asked for this value again'),
});
export type Understood = z.infer<typeof Understood>;

export const Turn = z.object({
  turnId: z.string(),
  index: z.number().int(),
  text: z.string().describe('As stored: card numbers are masked'),
  intent: z.string(),
  intentConfidence: z.number(),
  slots: z.array(z.object({ name: z.string(), text: z.string(), start: z.number().int(), value: Value })),
  state: z.object({ task: z.string().nullable(), slots: Slots }),
  understood: z.array(Understood).describe("The current or latest task's values, worded for a screen"),
  progress: z
    .array(z.object({ task: z.string(), step: z.enum(['started', 'completed', 'cancelled']) }))
    .describe('The tasks that this turn began or ended'),
  unanswered: z.boolean().describe('The turn was a request or a question that could not be served'),
  emotion: z.object({ label: z.string(), confidence: z.number() }),
  feedback: z.object({ reaction: z.string(), error: z.string(), confidence: z.number() }).nullable(),
  satisfaction: Satisfaction,
  overallSatisfaction: Satisfaction.describe('Of the whole conversation so far'),
  evidence: z.array(z.object({ document: z.string(), text: z.string(), score: z.number() })),
  reply: Reply,
  actions: z.array(Action),
  candidates: z.array(Candidate),
  timings: z.record(z.string(), z.number()).describe('Milliseconds in each stage'),
});
export type Turn = z.infer<typeof Turn>;

export interface HistoryTurn {
  role: 'user' | 'system';
  text: string;
}
