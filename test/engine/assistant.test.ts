// The assistant on the shipped models and documents, with a task added that no model has seen.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { resolveLocations } from '../../src/config/locations.js';
import { packagePath } from '../../src/config/paths.js';
import type { HistoryTurn } from '../../src/contract/turn.js';
import type { Errand } from '../../src/dialogue/errand.js';
import { createAssistant } from '../../src/engine/assistant/create-assistant.js';
import type { Assistant } from '../../src/engine/assistant.js';
import { notice } from '../dialogue/conversation.js';

interface Trap {
  kind: string;
  history?: string[];
  say: string[];
  slots?: Record<string, unknown>;
  provides?: Record<string, unknown>;
  actions?: Record<string, number>;
  asks?: string;
  task?: string | null;
  feedback?: boolean;
}

const fixture = (name: string) => packagePath(`test/fixtures/conversations/${name}`);
const traps: Trap[] = readFileSync(fixture('traps.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const data = mkdtempSync(join(tmpdir(), 'sportello-assistant-'));
let assistant: Assistant;

beforeAll(async () => {
  const config = join(data, 'config');
  cpSync(packagePath('config'), config, { recursive: true });
  cpSync(packagePath('docs/examples/book_appointment.yaml'), join(config, 'tasks', 'book_appointment.yaml'));
  const locations = resolveLocations({ data, config, directory: fixture('directory.csv') });
  assistant = await createAssistant({ locations });
});

afterAll(async () => {
  await assistant?.close();
  rmSync(data, { recursive: true });
});

async function talk(...texts: string[]) {
  let { memory } = assistant.greet({});
  const errands: Errand[] = [];
  const turns = [];
  for (const text of texts) {
    const deliberation = await assistant.consider(memory, text);
    errands.push(...deliberation.errands);
    const result = await deliberation.conclude(
      deliberation.errands.map(({ type }) =>
        notice(type, { actions: type === 'placeOrder' ? [{ type: 'order.placed', slots: {} }] : [] }),
      ),
    );
    memory = result.memory;
    turns.push(result.turn);
  }
  return { errands, turns, last: turns.at(-1) };
}

describe('the assistant', () => {
  it('takes a top-up from request to order, timing each stage', async () => {
    const { errands, last } = await talk('I want to top up my phone', '347 555 0182', 'Iliad', '20 euro', 'yes');
    expect(errands).toEqual([{ type: 'placeOrder', phoneNumber: '+393475550182', provider: 'Iliad', amount: 20 }]);
    expect(Object.keys(last?.timings ?? {})).toEqual(['understand', 'track', 'retrieve', 'decide', 'compose', 'rank']);
  });

  it.each(['hang on', 'wait', 'hmm', 'maybe', 'sorry, what?'])(
    'orders nothing on "%s" at the read-back',
    async (text) => {
      const { turns, errands } = await talk('Top up a phone', '347 555 0182', 'TIM', '20 euro', text);
      expect(turns[3]?.reply.asks).toEqual(['confirm']);
      expect(errands).toEqual([]);
    },
  );

  it('tells a second parcel from a correction of the first', async () => {
    const first = ['Send a parcel', 'Spain', '3 kg', 'Express', 'Yes'];
    expect((await talk(...first, 'actually it weighs 8 kg')).last?.reply.provides.shipping_box_name).toMatch(/medium/);
    expect((await talk(...first, 'I want to send another parcel')).last?.state.slots).toEqual({});
  });

  it('answers a question from the documents', async () => {
    const { last } = await talk('Does the pet insurance cover vet bills after an accident?');
    expect(last?.intent).toBe('question_answering');
    expect(last?.evidence[0]?.document).toMatch(/pet/);
  });

  it('masks a card number', async () => {
    expect((await talk('my card is 4111 1111 1111 1111')).last?.text).not.toContain('4111 1111');
  });
});

describe('a task that the model has never seen', () => {
  const opening = 'could I book a time with an adviser about my pension';

  it('is offered, filled, read back and recorded', async () => {
    expect(assistant.services.map(({ task }) => task)).toContain('book_appointment');
    const { errands, turns } = await talk(opening, 'tomorrow at 10', '347 555 0182', 'yes');
    expect(turns.slice(0, 3).map(({ reply }) => reply.asks)).toEqual([
      ['day_and_time'],
      ['contact_number'],
      ['confirm'],
    ]);
    expect(errands).toEqual([
      {
        type: 'recordRequest',
        task: 'book_appointment',
        slots: { subject: 'pension', day_and_time: expect.stringMatching(/T10:00$/), contact_number: '+393475550182' },
      },
    ]);
  });

  it('is repaired like any other', async () => {
    const { turns } = await talk(opening, 'tomorrow at 10', 'why do you need that?', 'make it about savings', 'cancel');
    expect(turns[2]?.reply).toMatchObject({
      text: expect.stringContaining('the contact number'),
      asks: ['contact_number'],
    });
    expect(turns[3]?.state.slots.subject).toBe('savings');
    expect(turns[4]?.state).toEqual({ task: null, slots: {} });
  });
});

function expectValues(got: Record<string, unknown>, wanted: Record<string, unknown> = {}) {
  for (const [name, value] of Object.entries(wanted)) {
    if (value === null) expect(got[name], name).toBeUndefined();
    else if (name === 'meeting_date_and_time') expect(got[name], name).toMatch(`T${value}`);
    else expect(String(got[name]).toLowerCase(), name).toBe(String(value).toLowerCase());
  }
}

describe('a fault known from other dialogue systems', () => {
  it.each(traps.map((trap) => [trap.kind, trap] as const))('is avoided: %s', async (_, trap) => {
    const history = trap.history?.map((text, index): HistoryTurn => ({ role: index % 2 ? 'system' : 'user', text }));
    const turns = history
      ? [await assistant.predict({ history, text: trap.say[0] ?? '' })]
      : (await talk(...trap.say)).turns;
    const last = turns.at(-1);
    const actions = turns.flatMap((turn) => turn.actions.map(({ type }) => type));

    expectValues(last?.state.slots ?? {}, trap.slots);
    expectValues(last?.reply.provides ?? {}, trap.provides);
    for (const [type, count] of Object.entries(trap.actions ?? {})) {
      expect(actions.filter((action) => action === type)).toHaveLength(count);
    }
    if (trap.asks) expect(last?.reply.asks).toContain(trap.asks);
    if (trap.task !== undefined) expect(last?.state.task).toBe(trap.task);
    if (trap.feedback !== undefined) expect(last?.feedback !== null).toBe(trap.feedback);
  });
});
