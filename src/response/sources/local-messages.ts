import type { ChatMessage } from './chat-client.js';

/** To the child process. A plain text is in FEDI's layout. */
export interface Generation {
  prompt: string | ChatMessage[];
  maxTokens: number;
  maxMs: number;
}

/** From the child process: once when the model has loaded, with an empty text, and once for each generation. */
export type Generated = { text: string } | { error: string };
