import type { Passage } from '../passages/passage.js';
import type { Encoder } from '../search/encoder.js';
import { encodeQuery } from '../search/query.js';
import type { SearchIndex } from '../search/search-index.js';
import { termsOf } from '../search/terms.js';
import { quote } from './excerpt.js';
import { closestFirst } from './rank.js';

/** In text with no headings, a slip is named once and then spoken of for a few sentences. */
const PASSAGES_AFTER_MENTION = 3;
const SLIP_TERMS = termsOf('slip form bill bulletin payment');

/** The passages that speak of a kind of slip: those under its title or heading, or else those after its name. */
function passagesOn(index: SearchIndex, billType: string): { name?: string; passages: Set<Passage> } {
  const names = termsOf(billType === 'white' ? 'white blank' : billType);
  const namesSlip = (text: string): boolean =>
    [names, SLIP_TERMS].every((wanted) => termsOf(text).some((term) => wanted.includes(term)));
  const mentions = names
    .flatMap((term) => index.lexical.positionsOf(term))
    .map((position) => ({ position, passage: index.passages[position] as Passage }))
    .filter(({ position }) => namesSlip(index.passages[position]?.terms ?? ''));

  const labelOf = ({ source, heading }: Passage): string | undefined =>
    [source.title, heading].find((label) => termsOf(label).some((term) => names.includes(term)));
  const labelled = mentions.map(({ passage }) => passage).filter(labelOf);
  if (labelled[0]) return { name: labelOf(labelled[0]), passages: new Set(labelled) };
  const following = mentions.flatMap(({ position, passage }) =>
    index.passages
      .slice(position, position + PASSAGES_AFTER_MENTION + 1)
      .filter((next) => next.source === passage.source),
  );
  return { passages: new Set(following) };
}

export const speaksOf = (index: SearchIndex, billType: string): boolean =>
  passagesOn(index, billType).passages.size > 0;

/** The `bill_form_*` slots for a kind of payment slip, or none if the documents do not speak of it. */
export async function billFormOf(
  index: SearchIndex,
  encoder: Encoder,
  billType: string,
): Promise<Record<string, string>> {
  const { name = `${billType} payment slip`, passages } = passagesOn(index, billType);
  if (passages.size === 0) return {};
  const [description, procedure] = await Promise.all(
    [`What is the ${billType} slip used for?`, 'How and where do I pay it?'].map(async (text) => {
      const query = await encodeQuery(encoder, [{ text, weight: 1 }]);
      const [best] = closestFirst(index.search(query, (passage) => passages.has(passage)));
      return best && quote(index.passages, { first: best.position, last: best.position });
    }),
  );
  if (!description || !procedure) return {};
  return { bill_form_name: name, bill_form_description: description, bill_form_payment_procedure: procedure };
}
