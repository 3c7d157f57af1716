import { describe, expect, it } from 'vitest';
import { accuracy, confusion, f1, kappa, macroF1, type Pair, uar } from '../../src/corpus/metrics/classification.js';
import { bleu, wordF1 } from '../../src/corpus/metrics/overlap.js';
import { spearman } from '../../src/corpus/metrics/spearman.js';
import { commonest, ratingFigures } from '../../src/corpus/uss/ratings.js';

describe('against scikit-learn 1.9 and SciPy', () => {
  const want = [3, 2, 2, 4, 3, 4, 3, 3, 3, 1, 3, 2];
  const pairs = [3, 3, 2, 4, 3, 5, 2, 3, 4, 3, 3, 2].map((got, at): Pair<number> => [got, want[at] as number]);

  it.each([
    ['accuracy_score', accuracy(pairs), 0.5833333333],
    ['f1_score of one label', f1(pairs, 2), 0.6666666667],
    ['macro f1_score of the labels present', macroF1(pairs), 0.4583333333],
    ['macro f1_score without one label', macroF1(pairs, 3), 0.3888888889],
    ['balanced_accuracy_score', uar(pairs), 0.4583333333],
    ['macro recall_score of all five ratings', ratingFigures(pairs).uar, 0.3666666667],
    ['f1_score of ratings below 3', ratingFigures(pairs).f1, 0.5714285714],
    ['cohen_kappa_score', kappa(pairs), 0.3684210526],
    ['spearmanr, with ties', spearman(pairs), 0.6382113821],
  ])('matches %s', (_name, ours, theirs) => expect(ours).toBeCloseTo(theirs, 9));

  it('matches confusion_matrix', () => {
    expect(confusion(pairs.map(([got, right]) => [String(got), String(right)])).counts).toEqual([
      [0, 0, 1, 0, 0],
      [0, 2, 1, 0, 0],
      [0, 1, 4, 1, 0],
      [0, 0, 0, 1, 1],
      [0, 0, 0, 0, 0],
    ]);
  });

  it('gives a constant guess no agreement and no correlation', () => {
    const constant = want.map((right): Pair<number> => [3, right]);
    expect(ratingFigures(constant)).toEqual({ uar: 0.2, kappa: 0, spearman: Number.NaN, f1: 0 });
  });
});

describe('against sacreBLEU 2.6', () => {
  const replies: Pair[] = [
    ['Your ticket is A-12. There are 3 people ahead of you.', 'Your ticket is A12, and 3 people are ahead of you.'],
    ['It takes 4-6 days & costs €12.50 (express).', 'Delivery takes 4-6 days & costs €12.50.'],
    ["Who's your host?", 'Who are you here to see, please?'],
  ];

  it.each<[string, Pair[], number]>([
    ['a corpus with numbers and punctuation', replies, 0.4028653564],
    ['a short reply', replies.slice(2), 0.0457650661],
    ['orders with no match', [['the box is very small indeed', 'a small box is what you need for it']], 0.10896448],
  ])('matches corpus_bleu on %s', (_name, pairs, theirs) => expect(bleu(pairs)).toBeCloseTo(theirs, 8));
});

it('counts a repeated word once in word F1, and ignores case, punctuation and articles', () => {
  expect(wordF1(['The box, box!', 'a small Box'])).toBe(0.5);
});

it('breaks a tie between raters towards the lower rating, as the USS paper does', () => {
  expect([commonest([4, 4, 2, 2]), commonest([2, 3, 3])]).toEqual([2, 3]);
});
