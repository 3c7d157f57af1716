import type { DeskPort } from '../../src/engine/desk-port.js';

/** A desk that refuses every errand and knows nobody, but for what a test gives it. */
export const standInDesk = (given: Partial<DeskPort> = {}): DeskPort => ({
  run: async () => ({ kind: 'desk.closed', text: 'The desk is closed.', provides: {}, actions: [], refused: true }),
  keepsWaiting: async () => false,
  conversationEnded: async () => {},
  holderOfKey: async () => undefined,
  holderOfSession: async () => undefined,
  outboxAgeSeconds: async () => 0,
  ...given,
});
