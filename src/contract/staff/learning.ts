import { z } from 'zod';
import { Text } from '../conversation.js';
import { Day, MANAGER, Period, Time } from './fields.js';

const Count = z.number().int();
const Tally = z.array(z.object({ label: z.string(), count: Count })).describe('Commonest first');
const Quote = z.object({ conversationId: z.string(), at: Time, text: z.string() });
export type Quote = z.infer<typeof Quote>;

export const Insights = z.object({
  from: Day,
  to: Day,
  turns: Count,
  tasks: z.array(z.object({ task: z.string(), completed: Count, abandoned: Count })),
  waits: z.array(z.object({ service: z.string(), tickets: Count, meanSeconds: z.number(), maxSeconds: z.number() })),
  satisfaction: z
    .array(z.object({ from: Time, to: Time, mean: z.number(), turns: Count }))
    .describe('By hour for a single day, else by day'),
  emotions: Tally,
  errors: Tally,
  unanswered: z.array(Quote).describe('The latest 50'),
});
export type Insights = z.infer<typeof Insights>;

export const Drilldown = Period.extend({
  by: z.enum(['completed', 'abandoned', 'wait', 'satisfaction', 'emotion', 'error']),
  value: z.string().max(100).describe("The task, service or label; for satisfaction, a point's `from`"),
});
export type Drilldown = z.infer<typeof Drilldown>;

const TurnPlace = z.object({ conversationId: z.string().max(100), position: z.number().int().min(0).max(1e9) });
export type TurnPlace = z.infer<typeof TurnPlace>;
const TurnPlaces = z.array(TurnPlace).max(300);

export const ReviewTurn = TurnPlace.extend({
  at: Time,
  text: z.string().describe('What the customer wanted. After feedback, that is their turn before it'),
  reaction: z.string().nullable().describe("The feedback's own words"),
  intent: z.string(),
  reasons: z.array(z.enum(['feedback', 'low_satisfaction', 'low_confidence', 'unanswered'])),
});
export type ReviewTurn = z.infer<typeof ReviewTurn>;

export const Review = z.object({
  groups: z.array(z.array(ReviewTurn)).describe('Turns of like meaning, the largest group first'),
  tasks: z.array(z.object({ task: z.string(), title: z.string() })).describe('What a fix may name'),
});
export type Review = z.infer<typeof Review>;

export const NewFix = z
  .object({
    text: Text.describe('The request, without personal details: it is kept until the fix is undone'),
    task: z.string().max(100).optional(),
    answer: z.string().trim().min(1).max(600).optional(),
    turns: TurnPlaces.default([]).describe('The turns that it takes off the review list'),
  })
  .refine(({ task, answer }) => (task === undefined) !== (answer === undefined), 'Give either a task or an answer');
export type NewFix = z.infer<typeof NewFix>;

export const Fix = z.object({
  id: z.string(),
  text: z.string(),
  task: z.string().nullable(),
  answer: z.string().nullable(),
  author: z.string(),
  createdAt: Time,
});
export type Fix = z.infer<typeof Fix>;

export const LEARNING_API = {
  insights: {
    method: 'get',
    path: '/v1/staff/insights',
    summary: 'Figures of a period',
    callers: MANAGER,
    query: Period,
    answer: Insights,
  },
  drilldown: {
    method: 'get',
    path: '/v1/staff/insights/conversations',
    summary: 'Up to 50 conversations behind one figure',
    callers: MANAGER,
    query: Drilldown,
    answer: z.array(Quote),
  },
  review: {
    method: 'get',
    path: '/v1/staff/review',
    summary: 'The latest 300 turns that went badly and are not yet reviewed',
    callers: MANAGER,
    answer: Review,
  },
  dismissTurns: {
    method: 'post',
    path: '/v1/staff/review/dismissals',
    summary: 'Take turns off the review list without a fix',
    callers: MANAGER,
    body: z.object({ turns: TurnPlaces }),
  },
  fixes: {
    method: 'get',
    path: '/v1/staff/fixes',
    summary: 'The fixes in force',
    callers: MANAGER,
    answer: z.array(Fix),
  },
  addFix: {
    method: 'post',
    path: '/v1/staff/fixes',
    summary: 'Name the right task for a request, or write its answer. It works at once',
    callers: MANAGER,
    body: NewFix,
    status: 201,
    answer: Fix,
  },
  undoFix: {
    method: 'delete',
    path: '/v1/staff/fixes/:id',
    summary: 'Undo a fix. Its turns return to the review list',
    callers: MANAGER,
  },
} as const;
