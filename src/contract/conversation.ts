import { z } from 'zod';
import { LIMITS } from './limits.js';
import { Action, Profile, Reply, Turn } from './turn.js';

export const Text = z.string().max(LIMITS.textLength).regex(/\S/, 'Expected some text');

const Position = z.number().int().min(0).max(1_000_000_000);

export const OpenRequest = z.object({
  profile: Profile.optional(),
  idleSeconds: z.number().int().min(2).optional().describe("Ends the conversation sooner than the server's setting"),
});
export type OpenRequest = z.infer<typeof OpenRequest>;

export const Opened = z.object({ id: z.string(), token: z.string(), reply: Reply });
export type Opened = z.infer<typeof Opened>;

export const TurnRequest = z.object({
  text: Text,
  turnId: z.string().min(1).max(128).optional().describe('Makes a retry safe: a repeated one gets the stored turn'),
});
export type TurnRequest = z.infer<typeof TurnRequest>;

export const StoredTurn = Turn.extend({ position: Position.describe("Its place among the conversation's messages") });
export type StoredTurn = z.infer<typeof StoredTurn>;

const Entry = z.object({ position: Position, at: z.number().describe('Milliseconds since 1970') });

/** An entry of a conversation's log. Positions count from 1, without gaps. */
export const Message = z.discriminatedUnion('type', [
  Entry.extend({ type: z.literal('turn'), turn: StoredTurn }),
  Entry.extend({ type: z.literal('notice'), reply: Reply, actions: z.array(Action) }),
  Entry.extend({ type: z.literal('takeover'), clerk: z.string() }),
  Entry.extend({ type: z.literal('clerk'), clerk: z.string(), text: z.string() }),
  Entry.extend({ type: z.literal('handback') }),
  Entry.extend({ type: z.literal('idle'), seconds: z.number().describe('Until the conversation ends') }),
  Entry.extend({ type: z.literal('ended'), reason: z.enum(['closed', 'idle']) }),
]);
export type Message = z.infer<typeof Message>;
export type TurnMessage = Extract<Message, { type: 'turn' }>;

export const Transcript = z.object({
  id: z.string(),
  state: Turn.shape.state,
  turns: z.array(StoredTurn),
  messages: z.array(Message).describe('What happened between the turns'),
});
export type Transcript = z.infer<typeof Transcript>;

export const ResumeRequest = z.object({
  id: z.string().max(100),
  token: z.string().max(100),
  after: Position.default(0),
});
export type ResumeRequest = z.input<typeof ResumeRequest>;

export const Resumed = z.object({ id: z.string(), position: Position });
export type Resumed = z.infer<typeof Resumed>;
