import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { packagePath } from '../../src/config/paths.js';
import { loadRules } from '../../src/config/rules.js';
import { loadTasks } from '../../src/config/tasks.js';
import { loadWording } from '../../src/config/wording.js';
import { A_PARCEL, after, PARCEL } from '../dialogue/conversation.js';

const HEAD = 'title: Order stamps\nexamples: [I need stamps, Stamps please, Sell me stamps]\n';
let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'sportello-config-'));
  cpSync(packagePath('config'), folder, { recursive: true });
});
afterEach(() => rmSync(folder, { recursive: true }));

function withTask(text: string, name = 'stamps.yaml') {
  writeFileSync(join(folder, 'tasks', name), text);
  return loadTasks(folder);
}

function edit(file: string, from: string | RegExp, to: string) {
  writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
}

describe('a task file', () => {
  it('needs no wording to be asked, limited, read back and recorded', async () => {
    const tasks = withTask(`${HEAD}slots:\n  quantity: { type: number, max: 50 }\n  gift_wrap: boolean\n`);
    const { played, errands } = await after(
      ['Order stamps', { slots: { quantity: 80 } }, { slots: { quantity: 8 } }, 'No', 'Yes'],
      { tasks },
    );
    expect(played.slice(0, 4).map(({ reply }) => reply.text)).toEqual([
      expect.stringMatching(/the quantity.*\?$/),
      expect.stringMatching(/80.*50/),
      expect.stringMatching(/gift wrap/i),
      expect.stringMatching(/order stamps.*quantity: 8; gift wrap: no/),
    ]);
    expect(errands).toEqual([{ type: 'recordRequest', task: 'stamps', slots: { quantity: 8, gift_wrap: false } }]);
  });

  it('reads the same with a byte-order mark and Windows line ends', () => {
    const text = `${HEAD}slots:\n  quantity: number\n`;
    expect(withTask(`\uFEFF${text.replaceAll('\n', '\r\n')}`).at(-2)?.slots).toEqual(withTask(text).at(-2)?.slots);
  });

  it.each([
    ['slots:\n  size: colour\n', /stamps\.yaml:4: slots\.size\.type: .*"place"/],
    ['slots:\n  size: choice\n', /stamps\.yaml:4: slots\.size\.options: a choice needs a list/],
    ['slots:\n  size: { type: text, max: 3 }\n', /slots\.size\.max: applies only to/],
    ['slots:\n  confirm: boolean\n', /slots\.confirm: this name is reserved/],
    ['slot: {}\n', /Unrecognized key: "slot"/],
    ['wording:\n  about: Costs {price}.\n', /stamps\.yaml:4: wording\.about: \{price\} is not known here/],
    ['outcome: order\n', /the outcome order needs a required slot named phone_number/],
  ])('is refused with the place and the fix for %j', (body, message) => {
    expect(() => withTask(HEAD + body)).toThrow(message);
  });

  it('is refused with too few examples, or a name that cannot be an intent', () => {
    expect(() => withTask('title: Order stamps\n')).toThrow(/examples: give about ten sentences/);
    rmSync(join(folder, 'tasks', 'stamps.yaml'));
    expect(() => withTask(HEAD, 'greeting.yaml')).toThrow(/greeting is reserved/);
  });

  it('cannot turn off or hollow out the read-back of an order', () => {
    const file = 'tasks/recharge_a_prepaid_phone.yaml';
    edit(file, "That's {import_payment} for", "That's credit for");
    expect(() => loadTasks(folder)).toThrow(/wording\.readBack: has to say \{import_payment\}/);
    edit(file, 'outcome: order', 'outcome: order\nreadBack: false');
    expect(() => loadTasks(folder)).toThrow(/always read back/);
  });
});

describe('the rules', () => {
  it('set the boxes and with them the weight limit', async () => {
    edit('rules.yaml', 'maxKg: 30', 'maxKg: 50');
    const { turn } = await after([{ intent: PARCEL, slots: { ...A_PARCEL, weight: 42 } }], {
      tasks: loadTasks(folder),
    });
    expect(turn.reply.provides.shipping_box_name).toBe('large-sized box');
  });

  it('are refused with an unknown time zone', () => {
    edit('rules.yaml', 'Europe/Rome', 'Rome');
    expect(() => loadRules(folder)).toThrow(/rules\.yaml:\d+: timeZone: expected a time zone/);
  });
});

describe('the wording', () => {
  it('is refused when a phrase is missing', () => {
    edit('wording.yaml', /^ {2}restarted:.*\n/m, '');
    expect(() => loadWording(folder)).toThrow(/wording\.yaml:\d+: phrases\.restarted\.usual: expected a text/);
  });
});
