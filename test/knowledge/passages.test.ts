import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answerFrom } from '../../src/knowledge/answering/answer.js';
import { selectionAround } from '../../src/knowledge/answering/evidence.js';
import { MAX_EVIDENCE_CHARS, quoteWithGaps } from '../../src/knowledge/answering/excerpt.js';
import { questionsOf, wordingOf } from '../../src/knowledge/answering/questions.js';
import type { Ranked } from '../../src/knowledge/answering/rank.js';
import { cutPassages } from '../../src/knowledge/passages/cut-passages.js';
import { inContext, type Passage } from '../../src/knowledge/passages/passage.js';
import { readerFor } from '../../src/knowledge/reading/formats.js';

const cut = async (markdown: string) => cutPassages('pet/a.md', await readerFor('a.md')(Buffer.from(markdown)));

function answerAt(passages: Passage[], words: string) {
  const position = passages.findIndex(({ text }) => text.includes(words));
  return answerFrom(passages, { position, passage: passages[position], odds: 1 } as Ranked, []);
}

describe('passages', () => {
  it('carry their folder, title and heading', async () => {
    const passages = await cut('# Cover\n\n## Excess\n\nYou pay 75 euro.');
    expect(passages.map(inContext)).toEqual(['pet, Cover, Excess: You pay 75 euro.']);
  });

  it('never quote an item without the words that introduce its list', async () => {
    const passages = await cut('We do not pay for:\n\n- grooming\n- dental care');
    expect(answerAt(passages, 'dental').text).toBe('We do not pay for: dental care.');
    expect(answerAt(passages, 'We do not').text).toBe('We do not pay for: grooming; dental care.');
  });

  it('name the heading when only it says that something is excluded', async () => {
    const passages = await cut('# Cover\n\n## Not covered\n\n- Grooming\n- Dental care');
    expect(answerAt(passages, 'Dental').text).toBe('Not covered: Dental care.');
  });

  it('repeat the question that a bare yes or no is to', async () => {
    expect(answerAt(await cut('## Must I book?\n\nNo.'), 'No').text).toBe('Must I book? No.');
  });

  it('keep the opening of a very long sentence with each of its clauses', async () => {
    const clauses = Array.from({ length: 30 }, (_, at) => `losses of kind ${at} that arise in the course of a journey`);
    const { text } = answerAt(await cut(`The following are excluded: ${clauses.join('; ')}.`), 'kind 25');
    expect(text).toMatch(/^The following are excluded: .*kind 25/);
    expect(text.length).toBeLessThan(350);
  });

  it('answer with the exclusion that follows a cover, and keep the rest for later', async () => {
    const cover = 'We pay for water damage from a burst pipe or a leaking boiler.';
    const limit = 'However, damp, mould and slow seepage through walls are not covered.';
    const rest =
      'We also send a plumber at any hour of the day or of the night, and pay for the call-out and the labour. Spare parts are charged to you at the price that the maker lists, with the tax that applies on the day of the repair.';
    const passages = await cut(`${cover} ${limit} ${rest}`);
    expect(answerAt(passages, 'burst')).toMatchObject({ text: `${cover} ${limit}`, rest });
    expect(answerAt(passages, 'mould').text).toBe(`${cover} ${limit}`);
  });

  it('are quoted together with a likely one further on, and the gap is shown', () => {
    const texts = Array.from(
      { length: 12 },
      (_, at) => `Clause ${at} sets out ${'terms and conditions '.repeat(5)}here.`,
    );
    const passages = cutPassages('a.md', { blocks: texts.map((text) => ({ headings: [], text, isItem: false })) });
    const selected = selectionAround(
      passages,
      { position: 0, odds: 0 },
      [{ position: 9, odds: -1 }],
      () => 0,
      new Set(),
    );
    expect(quoteWithGaps(passages, selected)).toMatch(/^Clause 0 .* … .*Clause 9 /);
  });

  it('lose no text, and never make evidence that is too long', () => {
    const piece = fc.constantFrom(
      'Cover ',
      'pays ',
      '. ',
      '; ',
      ': ',
      ', ',
      'x'.repeat(170),
      'the long clause goes on ',
    );
    const block = fc.record({
      pieces: fc.array(piece, { minLength: 1, maxLength: 90, size: 'max' }),
      isItem: fc.boolean(),
    });
    const property = fc.property(fc.array(block, { maxLength: 4 }), (drafts) => {
      const blocks = drafts.map(({ pieces, isItem }) => ({ headings: [], text: pieces.join('').trim(), isItem }));
      const passages = cutPassages('a.md', { blocks });
      const unspaced = (items: { text: string }[]) => items.map(({ text }) => text.replaceAll(' ', '')).join('');
      expect(unspaced(passages)).toBe(unspaced(blocks));
      for (const position of passages.keys()) {
        const likely = [0, passages.length - 1].map((other) => ({ position: other, odds: 0 }));
        const selected = selectionAround(passages, { position, odds: 0 }, likely, () => 0, new Set());
        expect(quoteWithGaps(passages, selected).length).toBeLessThanOrEqual(MAX_EVIDENCE_CHARS);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe('a question in a conversation', () => {
  const searched = (text: string, ...earlier: string[]) => {
    const history = earlier.map((text) => ({ role: 'user' as const, text }));
    return questionsOf({ text, questions: [], history, exclude: [], offTopic: false }).map(wordingOf);
  };

  it('leans on the question that opened the subject', () => {
    expect(searched('and rabbits?', 'I lost my card', 'Can I insure dogs?', 'And cats?')).toEqual([
      'Can I insure dogs? And cats? and rabbits?',
    ]);
  });

  it('stands alone when it changes the subject', () => {
    expect(searched('How do I open an account?', 'Can I insure dogs?')).toEqual(['How do I open an account?']);
  });
});
