import type { ConversationRow } from '../../store/conversation-tables.js';

const WARNING_SECONDS = 30;

/** How long before the end the customer is warned. */
export const warningSeconds = (idleSeconds: number): number => Math.min(WARNING_SECONDS, Math.ceil(idleSeconds / 2));

/** The columns that start a conversation's idle time afresh. */
export const activeAt = (
  now: number,
  idleSeconds: number,
): Pick<ConversationRow, 'active_at' | 'idle_at' | 'warned'> => ({
  active_at: now,
  idle_at: now + (idleSeconds - warningSeconds(idleSeconds)) * 1000,
  warned: 0,
});
