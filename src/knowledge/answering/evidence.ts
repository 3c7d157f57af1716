import type { Evidence } from '../../dialogue/finding.js';
import type { Passage } from '../passages/passage.js';
import type { Match } from '../search/search-index.js';
import { isLimit } from './answer.js';
import { type Excerpt, excerptAround, holds, quote } from './excerpt.js';
import { closeness, type Ranked } from './rank.js';

export const MAX_EVIDENCE = 3;

export interface Exhibit {
  /** The passage that the evidence was widened from. */
  best: Ranked;
  evidence: Evidence;
}

/** The best passages, each with its surroundings, none repeating another. */
export function exhibitsOf(passages: readonly Passage[], ranked: Ranked[], matches: Match[]): Exhibit[] {
  const matched = new Map(matches.map((match) => [match.position, closeness(match)]));
  const taken: Excerpt[] = [];
  const exhibits: Exhibit[] = [];
  for (const best of ranked) {
    if (exhibits.length === MAX_EVIDENCE) break;
    if (taken.some((excerpt) => holds(excerpt, best.position))) continue;
    if (exhibits.some(({ evidence }) => evidence.text.includes(best.passage.text))) continue;
    const worth = (position: number): number =>
      position === best.position + 1 && isLimit(passages[position] as Passage) ? 1 : (matched.get(position) ?? 0);
    const excerpt = excerptAround(passages, best.position, worth, taken);
    taken.push(excerpt);
    const evidence = { document: best.passage.source.name, text: quote(passages, excerpt), score: best.score };
    exhibits.push({ best, evidence });
  }
  return exhibits;
}
