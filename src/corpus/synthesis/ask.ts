import type { z } from 'zod';
import {
  type ChatEndpoint,
  type ChatMessage,
  completeChat,
  EndpointError,
} from '../../response/sources/chat-client.js';
import { faultsIn } from '../fedi/faults.js';

const MAX_TOKENS = 3000;
const TEMPERATURE = 0.8;
const CALL_TIMEOUT_MS = 600_000;
const BUSY_RETRIES = 5;

/** The model gave no valid answer within the allowed tries. */
export class NoAnswer extends Error {
  override name = 'NoAnswer';
}

export type Ask = <Answer>(prompt: string, schema: z.ZodType<Answer>) => Promise<Answer>;

/** Models like to put a code fence or a sentence around their JSON. */
const jsonIn = (text: string): unknown => JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));

/** Asks until an answer is valid, at most `retries` more times, telling the model what was wrong with its last one. */
export function askerOf(endpoint: ChatEndpoint, retries: number): Ask {
  return async (prompt, schema) => {
    let correction: ChatMessage[] = [];
    let fault = '';
    for (let attempt = 0; attempt <= retries; attempt++) {
      const signal = AbortSignal.timeout(CALL_TIMEOUT_MS);
      const options = { signal, maxTokens: MAX_TOKENS, temperature: TEMPERATURE, retries: BUSY_RETRIES };
      let content = '';
      try {
        content = await completeChat(endpoint, [{ role: 'user', content: prompt }, ...correction], options);
        const answer = schema.safeParse(jsonIn(content));
        if (answer.success) return answer.data;
        fault = faultsIn(answer.error);
      } catch (error) {
        if (!(error instanceof EndpointError || error instanceof SyntaxError)) throw error;
        fault = error instanceof EndpointError ? error.message : 'the answer is not JSON';
      }
      const advice = `That cannot be used: ${fault}. Answer again, with the whole JSON.`;
      if (content) {
        correction = [
          { role: 'assistant', content },
          { role: 'user', content: advice },
        ];
      }
    }
    throw new NoAnswer(fault);
  };
}
