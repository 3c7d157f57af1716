import type { LocalSettings } from '../settings.js';
import type { ChatMessage } from './chat-client.js';
import type { Generation } from './local-messages.js';

// In a variable, so that the project compiles without this optional package.
const LIBRARY: string = '@huggingface/transformers';

type Encoded = { input_ids: { dims: number[] } };
type Loader<Loaded> = { from_pretrained(name: string, options?: object): Promise<Loaded> };
type Model = { generate(options: object): Promise<{ tolist(): bigint[][] }> };

interface Tokenizer {
  (text: string): Encoded;
  apply_chat_template(messages: ChatMessage[], options: object): Encoded;
  decode(ids: number[], options: object): string;
  chat_template: unknown;
}

/** The part of Transformers.js that we use. */
interface Library {
  AutoConfig: Loader<{ is_encoder_decoder: boolean }>;
  AutoTokenizer: Loader<Tokenizer>;
  AutoModelForCausalLM: Loader<Model>;
  AutoModelForSeq2SeqLM: Loader<Model>;
  InterruptableStoppingCriteria: new () => { interrupt(): void };
}

function encode(tokenizer: Tokenizer, prompt: Generation['prompt']): Encoded {
  if (typeof prompt === 'string') return tokenizer(prompt);
  if (!tokenizer.chat_template) return tokenizer(`${prompt.map(({ content }) => content).join('\n')}\nReply:`);
  return tokenizer.apply_chat_template(prompt, { add_generation_prompt: true, return_dict: true });
}

/** Loads a causal or a sequence-to-sequence model, from a folder or by its name on the hub. */
export async function loadWriter({ model: name, dtype }: LocalSettings): Promise<(job: Generation) => Promise<string>> {
  const library: Library = await import(LIBRARY).catch((error: Error) => {
    throw new Error(`install ${LIBRARY} to use a local model (${error.message})`);
  });
  const { is_encoder_decoder } = await library.AutoConfig.from_pretrained(name);
  const tokenizer = await library.AutoTokenizer.from_pretrained(name);
  const loader = is_encoder_decoder ? library.AutoModelForSeq2SeqLM : library.AutoModelForCausalLM;
  const model = await loader.from_pretrained(name, { dtype });

  return async ({ prompt, maxTokens, maxMs }) => {
    const encoded = encode(tokenizer, prompt);
    const stop = new library.InterruptableStoppingCriteria();
    const deadline = performance.now() + maxMs;
    // Told of each token. A timer could not be relied on, since generating keeps this thread busy.
    const streamer = { put: (): unknown => performance.now() > deadline && stop.interrupt(), end(): void {} };
    const options = { max_new_tokens: maxTokens, do_sample: false, stopping_criteria: stop, streamer };
    const [ids = []] = (await model.generate({ ...encoded, ...options })).tolist();
    const written = ids.slice(is_encoder_decoder ? 0 : encoded.input_ids.dims[1]).map(Number);
    return tokenizer.decode(written, { skip_special_tokens: true });
  };
}
