import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';

export const CLS = 101;
export const SEP = 102;

/** The ids of a text's tokens, with no special tokens added. */
export type Tokenize = (text: string) => number[];

const loaded = new Map<string, Tokenize>();

/** Loads the `tokenizer.json` of a folder. Our own models all share the one at the top of the models folder. */
export function loadTokenizer(folder: string): Tokenize {
  let tokenize = loaded.get(folder);
  if (!tokenize) {
    const definition = JSON.parse(readFileSync(join(folder, 'tokenizer.json'), 'utf8'));
    // Without its added tokens, a customer who types "[SEP]" or "<|endoftext|>" gets plain text.
    const tokenizer = new Tokenizer({ ...definition, added_tokens: [] }, {});
    tokenize = (text) => tokenizer.encode(text, { add_special_tokens: false }).ids;
    loaded.set(folder, tokenize);
  }
  return tokenize;
}
