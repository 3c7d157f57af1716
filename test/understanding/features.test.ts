import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/config/paths.js';
import { loadTokenizer } from '../../src/inference/tokenizer.js';
import { featuresOf } from '../../src/understanding/features.js';
import { bestPath } from '../../src/understanding/tagging/best-path.js';

const tokenize = loadTokenizer(packagePath('models'));
const featuresOfText = (text: string) => featuresOf({ text, system: '', previous: '', topicIndex: 0 }, tokenize);
// Written by `features_of` in training/understanding/features.py.
const fromTraining = JSON.parse(readFileSync(new URL('../fixtures/training-features.json', import.meta.url), 'utf8'));

it.each(fromTraining)('builds the rows that training builds for $exchange.text', ({ exchange, turn, context }) => {
  const features = featuresOf(exchange, tokenize);
  expect([...features.turn.data]).toEqual(turn);
  expect([...features.context.data]).toEqual(context);
});

it("keeps the longest text within the model's positions", () => {
  const positions = featuresOfText('a@'.repeat(1000)).turn.data.filter((_, index) => index % 3 === 1);
  expect(Math.max(...positions)).toBeLessThan(512);
});

it('keeps a name whole where the model wavers in the middle of it', () => {
  const text = 'see Ada Maria Neri today';
  const logits = [
    [9, 0, 0],
    [0, 2, 6],
    [0, 5, 4],
    [0, 2, 6],
    [9, 0, 0],
  ];
  expect(bestPath(text, featuresOfText(text).words, logits, (tag) => tag > 0)).toEqual([0, 2, 2, 2, 0]);
});
const [NONE, NAME] = [0, 1];

it.each([
  ['a rare word', 'ana okoro', true, NAME],
  ['a common word', 'ana today', false, NONE],
  ['a rare word after a comma', 'ana, okoro', true, NONE],
])('where the model wavers, tags %s behind a name', (_, text, rare, tag) => {
  const words = [
    { start: 0, end: 3, row: 1, rare: false },
    { start: text.length - 5, end: text.length, row: 2, rare },
  ];
  const logits = [
    [-9, 0],
    [0, -1],
  ];
  expect(bestPath(text, words, logits, (each) => each === NAME)).toEqual([NAME, tag]);
});
