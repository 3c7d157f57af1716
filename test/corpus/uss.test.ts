import { join } from 'node:path';
import { expect, it } from 'vitest';
import { evaluateUss } from '../../src/corpus/uss/evaluate.js';
import { readUss } from '../../src/corpus/uss/read-uss.js';
import { standInAssistant } from '../support/stand-in-assistant.js';
import { folderOf } from './scratch.js';

const OUTCOMES = {
  good: { system: 'Your table is booked!', user: 'Wonderful', action: 'THANK', ratings: '4,4,3' },
  bad: { system: 'Sorry, nothing is free.', user: 'Useless', action: 'COMPLAIN', ratings: '2,2,3' },
  plain: { system: 'For how many people?', user: 'Two', action: 'INFORM', ratings: '3,3,3' },
};

/** Of ten dialogues one goes well and one badly. With `said`, the system says the same in each. */
function corpus(count: number, said?: string) {
  const dialogues = Array.from({ length: count }, (_, at) => {
    const { system, user, action, ratings } = [OUTCOMES.good, OUTCOMES.bad][at % 10] ?? OUTCOMES.plain;
    return `USER\tA table\tINFORM\t3,3,3\nSYSTEM\t${said ?? system}\t\t\nUSER\t${user}\t${action}\t${ratings}\n`;
  });
  return `\n${dialogues.join('\n')}`;
}

const corpusFolder = (said?: string) => folderOf({ 'train/A.txt': corpus(200, said), 'dev/A.txt': corpus(10, said) });

it('forecasts ratings and actions from what the system said, beside a constant guess', async () => {
  const { A } = await evaluateUss(corpusFolder(), { only: 'paper' });
  expect(A?.satisfaction).toMatchObject({ turns: 20, model: { kappa: 1 }, constant: { kappa: 0, spearman: null } });
  expect(A?.action).toMatchObject({ model: { accuracy: 1 }, constant: { accuracy: 0.9 } });
});

it('does not let a forecast see the rated turn', async () => {
  const { A } = await evaluateUss(corpusFolder('I see.'), { only: 'paper' });
  expect(A?.satisfaction?.model.kappa).toBeLessThan(0.2);
  expect(A?.action?.model.kappa).toBe(0);
});

it("scores the assistant's own signal in three classes, without the OVERALL line", async () => {
  const { predict } = standInAssistant((text) =>
    text === 'Useless' ? { satisfaction: { score: 2, level: 'low' } } : {},
  );
  const folder = folderOf({ 'train/A.txt': corpus(10), 'dev/A.txt': `${corpus(10)}USER\tOVERALL\t\t1\n` });
  const { A } = await evaluateUss(folder, { only: 'three-class', predict });
  expect(A?.threeClass).toMatchObject({ turns: 20, model: { accuracy: 0.95 }, constant: { accuracy: 0.9 } });
});

it('reads a file saved on Windows, and names the line of a bad rating', () => {
  const folder = folderOf({
    'unix.txt': corpus(2),
    'windows.txt': `\ufeff${corpus(2).replaceAll('\n', '\r\n')}`,
    'bad.txt': '\nUSER\tHello\t\t3,7\n',
  });
  expect(readUss(join(folder, 'windows.txt'))).toEqual(readUss(join(folder, 'unix.txt')));
  expect(() => readUss(join(folder, 'bad.txt'))).toThrow(/bad\.txt:2: expected USER or SYSTEM/);
});
