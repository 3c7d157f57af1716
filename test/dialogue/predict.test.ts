import { describe, expect, it } from 'vitest';
import type { HistoryTurn } from '../../src/contract/turn.js';
import type { PredictRequest } from '../../src/engine/assistant.js';
import { A_PARCEL, A_TOP_UP, A_VISIT, converse, PARCEL, QUESTION, type Said, TOP_UP, VISIT } from './conversation.js';

/** Predicts the last of some user turns, with another system's words between them. */
async function predict(turns: Said[], more: Partial<PredictRequest> = {}) {
  const conversation = converse();
  const texts = turns.map(conversation.textOf);
  const history = texts.slice(0, -1).flatMap((text): HistoryTurn[] => [
    { role: 'user', text },
    { role: 'system', text: 'Words of another system.' },
  ]);
  const turn = await conversation.assistant.predict({ history, text: texts.at(-1) ?? '', ...more });
  return { ...conversation, turn };
}

describe('a prediction', () => {
  it('does nothing, and says only what would come next', async () => {
    const { turn } = await predict([
      { intent: TOP_UP, slots: A_TOP_UP },
      { act: 'affirm', asked: ['confirm'] },
    ]);
    expect(turn.actions).toEqual([]);
    expect(turn.reply.text).toMatch(/next/);
  });

  it('reads a yes by what the recorded system asked, not by what ours would have', async () => {
    const { package_required: _, ...allButTheBox } = A_PARCEL;
    const unasked = await predict([
      { intent: PARCEL, slots: allButTheBox },
      { act: 'affirm', asked: ['confirm'] },
    ]);
    expect(unasked.turn.state.slots).toEqual(allButTheBox);
    const early = await predict([{ intent: PARCEL }, { act: 'affirm', asked: ['package_required'] }]);
    expect(early.turn.state.slots).toEqual({ package_required: true });
  });

  it('keeps the latest value of each slot while the recorded system carries on a finished task', async () => {
    const { turn } = await predict([
      { intent: VISIT, slots: A_VISIT },
      { act: 'affirm', asked: ['confirm'] },
      { slots: { meeting_room_identifier: '4' }, asked: ['meeting_room_identifier'] },
      { like: "I'm here for a meeting" },
      { slots: { meeting_room_identifier: '5', guest_name: 'Ada Gast' } },
    ]);
    expect(turn.state.slots).toEqual({ ...A_VISIT, guest_name: 'Ada Gast', meeting_room_identifier: '5' });
  });

  it('looks up and words the last turn only', async () => {
    const { enquiries, briefs } = await predict([{ intent: QUESTION }, { intent: QUESTION }, { intent: QUESTION }]);
    expect(enquiries).toMatchObject([{ history: { length: 4 } }]);
    expect(briefs).toHaveLength(1);
  });

  it('still reports a signal that the reply may not use', async () => {
    const { turn } = await predict([{ intent: PARCEL, emotion: 'sadness' }], {
      profile: { name: 'Ada' },
      without: ['emotion', 'demographics'],
    });
    expect(turn.emotion.label).toBe('sadness');
    expect(turn.candidates.map(({ text }) => text).join()).not.toMatch(/sorry|Ada/);
  });
});
