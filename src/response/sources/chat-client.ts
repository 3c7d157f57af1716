import { setTimeout as pause } from 'node:timers/promises';
import { z } from 'zod';

const DEFAULT_PAUSE_MS = 1000;
const MAX_PAUSE_MS = 60_000;

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface ChatEndpoint {
  /** The API's root, such as `http://127.0.0.1:8080/v1`. */
  url: string;
  model: string;
  apiKey?: string;
}

export interface ChatOptions {
  /** Ends the call, retries included. */
  signal: AbortSignal;
  maxTokens: number;
  temperature: number;
  /** Further tries after a 429 or a 503. None by default. */
  retries?: number;
}

/** A failed call. Its message never quotes the answer, which may echo a customer's words. */
export class EndpointError extends Error {
  override name = 'EndpointError';
  /** How long the endpoint wants to be left alone; zero unless it is overloaded. */
  readonly pauseMs: number;

  constructor(message: string, pauseMs: number = 0) {
    super(message);
    this.pauseMs = pauseMs;
  }
}

const Choice = z.object({ message: z.object({ content: z.string() }), finish_reason: z.string().nullish() });
const Completion = z.object({ choices: z.tuple([Choice], Choice) });

function pauseAskedBy({ status, headers }: Response): number {
  if (status !== 429 && status !== 503) return 0;
  const retryAfter = headers.get('retry-after') ?? '';
  const asked = Number(retryAfter) * 1000 || Date.parse(retryAfter) - Date.now();
  return asked > 0 ? Math.min(asked, MAX_PAUSE_MS) : DEFAULT_PAUSE_MS;
}

async function post(endpoint: ChatEndpoint, messages: readonly ChatMessage[], options: ChatOptions): Promise<string> {
  const { url, model, apiKey } = endpoint;
  const { signal, maxTokens, temperature } = options;
  const target = new URL(url);
  target.pathname = target.pathname.replace(/\/?$/, '/chat/completions');
  const response = await fetch(target, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    body: JSON.stringify({ model, messages, max_tokens: maxTokens, temperature }),
    // Customers' words go to the configured address and to no other.
    redirect: 'manual',
    signal,
  }).catch(() => {
    throw new EndpointError(`${target.origin} ${signal.aborted ? 'did not answer in time' : 'cannot be reached'}`);
  });
  if (!response.ok) {
    await response.body?.cancel();
    throw new EndpointError(`${target.origin} answered with status ${response.status}`, pauseAskedBy(response));
  }
  const completion = Completion.safeParse(await response.json().catch(() => null));
  if (!completion.success) throw new EndpointError(`${target.origin} did not send a whole chat completion`);
  const [{ message, finish_reason }] = completion.data.choices;
  if (finish_reason === 'length') throw new EndpointError(`${target.origin} wrote past ${maxTokens} tokens`);
  return message.content;
}

/** One answer from any OpenAI-compatible endpoint: llama.cpp, vLLM, Ollama or a hosted one. */
export async function completeChat(
  endpoint: ChatEndpoint,
  messages: readonly ChatMessage[],
  options: ChatOptions,
): Promise<string> {
  const { retries = 0, signal } = options;
  try {
    return await post(endpoint, messages, options);
  } catch (error) {
    if (!(error instanceof EndpointError) || error.pauseMs === 0 || retries === 0) throw error;
    await pause(error.pauseMs, undefined, { signal }).catch(() => Promise.reject(error));
    return completeChat(endpoint, messages, { ...options, retries: retries - 1 });
  }
}
