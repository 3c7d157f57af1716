import type { HistoryTurn } from '../../contract/turn.js';
import { ngramsOf, wordsOf } from '../metrics/overlap.js';

const LAST_COUNTED_TURN = 20;

const bucket = (count: number): number => Math.round(Math.log2(1 + count) * 2);

function wordingOf(name: string, text: string = ''): string[] {
  const words = [...wordsOf(text.replace(/\d+/g, '0')), ...(text.match(/[?!]/g) ?? [])];
  const terms = [...words, ...ngramsOf(['^', ...words], 2), `#${bucket(words.length)}`];
  return terms.map((term) => `${name} ${term}`);
}

/** What a forecast may know: the wording of the latest turns, who spoke them, and how far the dialogue has come. */
function featuresOf(history: readonly HistoryTurn[]): string[] {
  const said = (role: HistoryTurn['role']): string[] =>
    history.filter((turn) => turn.role === role).map(({ text }) => text);
  const [system, user] = [said('system'), said('user')];
  const { role = 'nobody', text = '' } = history.at(-1) ?? {};
  const features = [
    'always',
    `turn ${Math.min(user.length, LAST_COUNTED_TURN)}`,
    `stage ${bucket(user.length)}`,
    `stage ${bucket(user.length)} after ${role}`,
    `speakers ${history.slice(-3).map((turn) => turn.role)}`,
    `asked by ${role} ${text.includes('?')}`,
    `ending ${role} ${wordsOf(text).slice(-2)}`,
    ...wordsOf(text).map((word) => `last ${role} ${word}`),
    ...wordingOf(role === 'user' ? 'answered' : 'system', system.at(-1)),
    ...wordingOf('user', user.at(-1)),
    ...wordsOf(system.at(-2) ?? '').map((word) => `earlier ${word}`),
  ];
  return [...new Set(features)];
}

/** Numbers the features of the histories to train on. Any other feature is ignored. */
export class Vocabulary {
  readonly #indexes = new Map<string, number>();

  get size(): number {
    return this.#indexes.size;
  }

  learn(history: readonly HistoryTurn[]): number[] {
    return featuresOf(history).map((feature) => {
      if (!this.#indexes.has(feature)) this.#indexes.set(feature, this.size);
      return this.#indexes.get(feature) as number;
    });
  }

  read(history: readonly HistoryTurn[]): number[] {
    return featuresOf(history).flatMap((feature) => this.#indexes.get(feature) ?? []);
  }
}
