import type { Turn } from '../../contract/turn.js';
import { termsOf } from '../../knowledge/search/terms.js';
import { mean } from '../metrics/classification.js';

const LEAST_SUPPORT = 0.5;

/** The reply answers from documents, and these hold each of its numbers and at least half of its content words. */
export function agreesWith(documents: readonly string[], { reply, evidence }: Turn): boolean {
  const known = new Set(termsOf(documents.join(' ')));
  const claims = (reply.sources ?? []).reduce((text, title) => text.replaceAll(title, ''), reply.text);
  const terms = termsOf(claims);
  return (
    evidence.length > 0 &&
    terms.every((term) => known.has(term) || !/\d/.test(term)) &&
    mean(terms.map((term) => known.has(term))) >= LEAST_SUPPORT
  );
}
