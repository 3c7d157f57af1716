import { describe, expect, it } from 'vitest';
import type { Api } from '../../src/bench/load/api.js';
import { Wording } from '../../src/bench/measure/wording.js';
import { score } from '../../src/bench/rasa/accuracy.js';
import { readWithRasa } from '../../src/bench/rasa/read-with-rasa.js';
import type { WrittenTurn } from '../../src/bench/rasa/written-turns.js';
import { packagePath } from '../../src/config/paths.js';
import { loadTasks } from '../../src/config/tasks.js';

describe("the benchmark's customers", () => {
  it('never repeat themselves in a full run', () => {
    const wording = new Wording();
    const texts = [...wording.visits(2400), ...wording.questions(500), wording.replies(3200)].flat();
    expect(new Set(texts).size).toBe(texts.length);
  });
});

describe("scoring Rasa's reading", () => {
  const tasks = loadTasks(packagePath('config'));
  const answer = (text: string, tag: string, context: Partial<WrittenTurn>): WrittenTurn => ({
    pieces: [{ text, tag }],
    system: '',
    previous: '',
    topic: null,
    asks: [],
    intent: '',
    act: 'inform',
    ...context,
  });
  function scored(turn: WrittenTurn, intent: string, entities: object[] = []) {
    const api = { post: async () => ({ intent_ranking: [{ name: 'nlu_fallback' }, { name: intent }], entities }) };
    return score(readWithRasa(api as unknown as Api, tasks), [turn]);
  }

  it('gives a bare name to the slot that was asked for', async () => {
    const turn = answer('Ada Moro', 'host_name', { asks: ['host_name'], intent: 'building_access' });
    const name = [{ entity: 'guest_name', start: 0, end: 8 }];
    expect(await scored(turn, 'inform', name)).toEqual({ intentAccuracy: 1, slotF1: 1 });
    expect(await scored(turn, 'parcel_choice')).toEqual({ intentAccuracy: 0, slotF1: 0 });
  });

  it('fills a yes/no slot from the act', async () => {
    const context = { asks: ['package_required'], intent: 'parcel_choice', act: 'affirm' as const };
    const turn = answer('yes', 'package_required=true', context);
    expect(await scored(turn, 'affirm')).toEqual({ intentAccuracy: 1, slotF1: 1 });
    expect(await scored(turn, 'deny')).toEqual({ intentAccuracy: 1, slotF1: 0 });
  });
});
