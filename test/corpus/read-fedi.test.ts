import { expect, it } from 'vitest';
import { readFedi } from '../../src/corpus/fedi/read-fedi.js';
import { folderOf } from './scratch.js';

const hello = { dialogue: { utterances: [{ role: 'user', text: 'Hello', intent: 'greeting' }] } };
const utterancesOf = (entry: object) => readFedi(folderOf({ 'a.json': entry })).recordings[0]?.utterances ?? [];

it('reads a tree of objects and lists, and passes over what is not a dialogue file', () => {
  const folder = folderOf({
    'a.json': `\ufeff${JSON.stringify(hello)}`,
    'deep/er/b.JSON': [hello, hello.dialogue],
    'deep/._b.json': 'left by an archiver',
    'README.md': 'About',
  });
  const { recordings, skipped } = readFedi(folder);
  expect(recordings.map(({ name }) => name.slice(folder.length))).toEqual([
    '/a.json',
    '/deep/er/b.JSON#1',
    '/deep/er/b.JSON#2',
  ]);
  expect(skipped).toEqual([]);
});

it('names a bad file or dialogue with its fault, and keeps the rest', () => {
  const noSpeaker = { utterances: [{ text: 'Hello' }] };
  const { recordings, skipped } = readFedi(folderOf({ 'cut.json': '[{"dia', 'list.json': [7, noSpeaker, hello] }));
  expect(recordings).toHaveLength(1);
  expect(skipped.map(({ name, reason }) => `${name} ${reason}`)).toEqual([
    expect.stringMatching(/cut\.json is not JSON/),
    expect.stringMatching(/list\.json#1 expected a dialogue/),
    expect.stringMatching(/list\.json#2 utterances\.0: expected a role/),
  ]);
});

it("reads the spellings of FEDI's generation framework", () => {
  const span = (span_type: string, span: string, start: unknown) => ({
    span_type,
    span,
    span_character_start_position: start,
  });
  const utterances = utterancesOf({
    utterances: [
      { subject: 'user', text: '5 or 5 kg', emotion: 'Neutral', slots: [span('weight', '5', '5'), span('x', 'kg', 0)] },
      { subject: 'agent', text: 'Go in', slots: [span('confirmation_to_open_the_turnstile', 'Go in', '')] },
      { subject: 'agent', text: 'What?', error_type: 'Ignore Question', error_scenario: 'It does not listen.' },
      { subject: 'agent', text: 'No.', error_scenario: { error_type: 'lack_of_sociality' }, documents: ['Be kind.'] },
    ],
  });
  expect(utterances).toMatchObject([
    { role: 'user', emotion: 'neutral', slots: [span('weight', '5', 5), span('x', 'kg', 7)] },
    { role: 'system', slots: [span('confirmation_to_open_turnstile', 'Go in', 0)] },
    { error_type: 'ignore_question' },
    { error_type: 'lack_of_sociality', documents: ['Be kind.'] },
  ]);
});

it.each([
  ['a list', [{ span_type: 'weight', span: '2 kg' }]],
  ['an object', { destination: 'Oslo', weight: '2 kg' }],
  ['a marked text', '<destination> Oslo <weight> 2 kg'],
])('reads a flat sample whose slots are %s', (_form, slots) => {
  const utterances = utterancesOf({
    context: '<user> A parcel for Oslo <system> How heavy? <user> About 2 kg',
    intent: 'parcel_choice',
    slots,
    target: '<intent> parcel_choice <system> A small box will do.',
    documents: 'Small boxes hold 5 kg.',
    user_persona: 'a retired baker',
    emotion: 'neutral',
    error_text: '',
    user_reaction: '',
  });
  expect(utterances).toMatchObject([
    { role: 'user', text: 'A parcel for Oslo', intent: '' },
    { role: 'system', text: 'How heavy?' },
    { intent: 'parcel_choice', slots: [{ span_type: 'weight', span: '2 kg', span_character_start_position: 6 }] },
    { text: 'A small box will do.', documents: ['Small boxes hold 5 kg.'] },
  ]);
});
