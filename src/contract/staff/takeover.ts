import { z } from 'zod';
import { Message, Text } from '../conversation.js';
import { STAFF, Time } from './fields.js';

export const ConversationSummary = z.object({
  id: z.string(),
  terminal: z.string().nullable(),
  task: z.string().nullable(),
  emotion: z.string().nullable(),
  satisfaction: z.number().nullable(),
  turns: z.number().int(),
  calledAt: Time.nullable().describe('Since when the customer has been waiting for a person'),
  clerk: z.object({ id: z.string(), name: z.string() }).nullable(),
  startedAt: Time,
  activeAt: Time,
  endedAt: Time.nullable(),
});
export type ConversationSummary = z.infer<typeof ConversationSummary>;

export const StaffTranscript = ConversationSummary.extend({ greeting: z.string(), messages: z.array(Message) });
export type StaffTranscript = z.infer<typeof StaffTranscript>;

export const TAKEOVER_API = {
  liveConversations: {
    method: 'get',
    path: '/v1/staff/conversations',
    summary: 'Up to 100 live conversations: those that ask for a person or have one, then the unhappiest',
    callers: STAFF,
    answer: z.array(ConversationSummary),
  },
  transcript: {
    method: 'get',
    path: '/v1/staff/conversations/:id',
    summary: 'A conversation, live or ended, with the signals of each turn',
    callers: STAFF,
    answer: StaffTranscript,
  },
  takeOver: {
    method: 'post',
    path: '/v1/staff/conversations/:id/takeover',
    summary: 'Take a conversation over, silencing the assistant',
    callers: STAFF,
  },
  sayAsClerk: {
    method: 'post',
    path: '/v1/staff/conversations/:id/messages',
    summary: 'Write to the customer of a conversation that one has taken over',
    callers: STAFF,
    body: z.object({ text: Text }),
  },
  handBack: {
    method: 'delete',
    path: '/v1/staff/conversations/:id/takeover',
    summary: 'Hand a conversation back to the assistant',
    callers: STAFF,
  },
} as const;
