/** Every stated limit. `docs/operation.md` says what happens past each. */
export const LIMITS = {
  textLength: 2000,
  historyTurns: 200,
  historyTextLength: 8000,
  candidates: 100,
  documents: 50,
  documentCharacters: 500_000,
  bodyBytes: 64 * 1024,
  /** Of a prediction, a ranking or a socket packet. */
  largeBodyBytes: 1024 * 1024,
  turnsPerConversation: 500,
  waitingTurnsPerConversation: 16,
  waitingModelCalls: 256,
  sockets: 10_000,
  /** From one address. */
  anonymousSockets: 200,
  opensPerMinute: 300,
  customerCallsPerMinute: 240,
  trustedCallsPerMinute: 20_000,
  anonymousCallsPerMinute: 1200,
} as const;
