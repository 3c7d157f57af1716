import { InputError } from '../../config/input-error.js';
import type { ReplyBrief } from '../responder.js';
import type { EndpointSettings } from '../settings.js';
import { completeChat, EndpointError } from './chat-client.js';
import { chatPrompt, MAX_REPLY_TOKENS, type Switches } from './prompts.js';
import type { CandidateSource } from './source.js';

const TEMPERATURE = 0.3;

/** A model behind an OpenAI-compatible API. */
export function endpointSource({ url, model, keyVariable }: EndpointSettings, switches: Switches): CandidateSource {
  const apiKey = keyVariable && process.env[keyVariable];
  if (keyVariable && !apiKey) throw new InputError(`replies.yaml names ${keyVariable} as a key, but it is not set.`);
  let pausedUntil = 0;

  return {
    name: `endpoint:${model}`,
    trusted: false,
    async propose(brief: ReplyBrief, signal: AbortSignal): Promise<string[]> {
      if (Date.now() < pausedUntil) return [];
      try {
        const options = { signal, maxTokens: MAX_REPLY_TOKENS, temperature: TEMPERATURE };
        return [await completeChat({ url, model, apiKey }, chatPrompt(brief, switches), options)];
      } catch (error) {
        if (error instanceof EndpointError) pausedUntil = Math.max(pausedUntil, Date.now() + error.pauseMs);
        throw error;
      }
    },
    close: async () => {},
  };
}
