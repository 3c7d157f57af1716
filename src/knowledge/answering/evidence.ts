import type { Evidence } from '../../dialogue/finding.js';
import { sigmoid } from '../../inference/vectors.js';
import { inSameSection, type Passage } from '../passages/passage.js';
import type { Match } from '../search/search-index.js';
import { isLimit } from './answer.js';
import { MAX_EVIDENCE_CHARS, quoteWithGaps } from './excerpt.js';
import { closeness, type Ranked } from './rank.js';

export const MAX_EVIDENCE = 3;
/** Another passage of the section is quoted with the best one if its log-odds are at most this much lower. */
const COMPANION_GAP = 3;
/** In log-odds: what it is worth that all the likely passages are in the evidence, rather than none. */
const AGREEMENT_WEIGHT = 2;

export interface Exhibit {
  /** The passage that the evidence was widened from. */
  best: Ranked;
  evidence: Evidence;
}

/** The positions to quote for a passage: its likely companions first, then the neighbours that matter most. */
export function selectionAround(
  passages: readonly Passage[],
  best: Pick<Ranked, 'position' | 'odds'>,
  ranked: readonly Pick<Ranked, 'position' | 'odds'>[],
  worth: (position: number) => number,
  taken: ReadonlySet<number>,
): number[] {
  const selected = [best.position];
  const fits = (position: number): boolean =>
    !taken.has(position) &&
    !selected.includes(position) &&
    inSameSection(passages[best.position] as Passage, passages[position]) &&
    quoteWithGaps(passages, [...selected, position]).length <= MAX_EVIDENCE_CHARS;

  // What limits a cover goes before anything else.
  const next = best.position + 1;
  if (fits(next) && isLimit(passages[next] as Passage)) selected.push(next);
  for (const { position, odds } of ranked) {
    if (odds >= best.odds - COMPANION_GAP && fits(position)) selected.push(position);
  }
  for (;;) {
    const neighbours = selected.flatMap((position) => [position + 1, position - 1]);
    const neighbour = neighbours.sort((a, b) => worth(b) - worth(a)).find(fits);
    if (neighbour === undefined) return selected;
    selected.push(neighbour);
  }
}

/** The share of the candidates' likelihood that lies in this text. */
function agreementWith(text: string, ranked: readonly Ranked[]): number {
  const likelihoodOf = (some: readonly Ranked[]): number => some.reduce((sum, { odds }) => sum + Math.exp(odds), 0);
  return likelihoodOf(ranked.filter(({ passage }) => text.includes(passage.text))) / likelihoodOf(ranked);
}

/** The best passages, each with its surroundings, none repeating another. */
export function exhibitsOf(passages: readonly Passage[], ranked: Ranked[], matches: Match[]): Exhibit[] {
  const matched = new Map(matches.map((match) => [match.position, closeness(match)]));
  const taken = new Set<number>();
  const exhibits: Exhibit[] = [];
  for (const best of ranked) {
    if (exhibits.length === MAX_EVIDENCE) break;
    if (exhibits.some(({ evidence }) => evidence.text.includes(best.passage.text))) continue;
    const selected = selectionAround(passages, best, ranked, (position) => matched.get(position) ?? 0, taken);
    for (const position of selected) taken.add(position);
    const text = quoteWithGaps(passages, selected);
    const own = sigmoid(best.odds + AGREEMENT_WEIGHT * (agreementWith(text, ranked) - 0.5));
    const score = Math.min(own, exhibits.at(-1)?.evidence.score ?? 1);
    exhibits.push({ best, evidence: { document: best.passage.source.name, text, score } });
  }
  return exhibits;
}
