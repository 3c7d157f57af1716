import { mkdir, mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { packagePath } from '../../src/config/paths.js';
import type { Enquiry } from '../../src/dialogue/finding.js';
import { startInference } from '../../src/inference/pool.js';
import type { Knowledge } from '../../src/knowledge/knowledge.js';
import { knowledgeFromTexts, openKnowledge } from '../../src/knowledge/open-knowledge.js';
import { sportello } from '../support/cli.js';

const FILES = {
  'pet/cover.md': `# Pet insurance
## Harm to others
If your pet bites or injures someone, we pay the compensation that you owe.
## Dogs
Insurance for a dog costs 18 euro a month.
## Cats
Insurance for a cat costs 11 euro a month.
## Excess
The excess that you pay yourself is 75 euro for each claim.`,
  'home/cover.md': `# Home insurance
## Keys
If you are locked out of your home, we send a locksmith.
## Locks
If your keys are stolen, we pay for a locksmith to fit new locks.
## Excess
The excess that you pay yourself is 150 euro for each claim.`,
  'slips/mav.md': `# MAV payment slip
## What it is for
The MAV slip is a notice from a bank, used for university fees.
## How to pay
To pay a MAV, hand it in at a counter with cash or a debit card.`,
  'broken.pdf': 'not a PDF',
  'photo.jpg': '',
  'huge.txt': '',
  '~$cover.docx': 'a lock file of Word',
};

const inference = startInference({ workers: 1 });
const models = packagePath('models');
const log = { info: vi.fn(), warn: vi.fn() };
let data: string;
let documents: string;
let knowledge: Knowledge;

const open = (folder = documents) =>
  openKnowledge({ inference, models, documents: folder, cacheFolder: join(data, 'cache'), log });
const consult = (text: string, more: Partial<Enquiry> = {}, from = knowledge) =>
  from.consult({ text, questions: [], history: [], exclude: [], offTopic: false, ...more });

async function answered(...args: Parameters<typeof consult>) {
  const finding = await consult(...args);
  if (finding.kind !== 'answered') throw new Error(`"${args[0]}" got ${JSON.stringify(finding)}`);
  return { ...finding, text: finding.answers.map(({ text }) => text).join(' ') };
}

beforeAll(async () => {
  data = await mkdtemp(join(tmpdir(), 'sportello-knowledge-'));
  documents = join(data, 'documents');
  for (const [name, text] of Object.entries(FILES)) {
    await mkdir(dirname(join(documents, name)), { recursive: true });
    await writeFile(join(documents, name), text);
  }
  await truncate(join(documents, 'huge.txt'), 21 * 2 ** 20);
  knowledge = await open();
});

afterAll(async () => {
  await knowledge.close();
  await inference.close();
  await rm(data, { recursive: true });
});

describe('a folder of documents', () => {
  it('names each file that it leaves out, with the cause', () => {
    expect(log.warn.mock.calls.flat().sort()).toEqual([
      expect.stringMatching(/broken\.pdf.*Invalid PDF/),
      expect.stringMatching(/huge\.txt.*larger than 20 MB/),
      expect.stringMatching(/photo\.jpg.*format/),
    ]);
  });

  it('runs no model when it is opened again', async () => {
    const run = vi.spyOn(inference, 'run');
    const again = await open();
    expect(run).not.toHaveBeenCalled();
    expect((await answered('I am locked out', {}, again)).text).toContain('send a locksmith');
    await again.close();
  });

  it('must exist', async () => {
    await expect(open(join(data, 'missing'))).rejects.toThrow(/no documents folder at .*missing/);
  });

  it('may start empty, and follows files as they come and go', async () => {
    const folder = join(data, 'live');
    await mkdir(folder);
    const live = await open(folder);
    const kind = async () => (await consult('when is the pool open?', {}, live)).kind;
    expect(log.warn).toHaveBeenLastCalledWith(expect.stringContaining('no readable document'));
    expect(await kind()).toBe('none');
    await writeFile(join(folder, 'pool.txt'), 'The pool is open from 7 to 21 every day.');
    await expect.poll(kind, { timeout: 60_000, interval: 300 }).toBe('answered');
    await rm(join(folder, 'pool.txt'));
    await expect.poll(kind, { timeout: 60_000, interval: 300 }).toBe('none');
    await live.close();
  });
});

describe('a question', () => {
  it("is answered in the document's words, with its source", async () => {
    const { answers, evidence, provides } = await answered('my dog bit the postman, who pays?');
    expect(answers).toMatchObject([{ source: 'Pet insurance', text: expect.stringContaining('bites or injures') }]);
    expect(evidence[0]).toMatchObject({ document: 'pet/cover.md', text: provides.evidence });
  });

  it('is declined when the documents do not answer it', async () => {
    expect(await consult('can I get a mortgage?')).toEqual({ kind: 'none' });
    expect(await consult('who won the football?', { offTopic: true })).toEqual({ kind: 'none' });
    expect(await consult('???')).toEqual({ kind: 'none' });
  });

  it('may follow up the one before', async () => {
    const history = [{ role: 'user' as const, text: 'how much does it cost to insure a dog?' }];
    expect((await answered('and for cats?', { history })).text).toContain('11 euro');
  });

  it('may come with others, each answered or counted as unanswered', async () => {
    const questions = ['What does insurance for a dog cost?', 'How do I pay a MAV?', 'Do you sell garden furniture?'];
    const finding = await answered(questions.join(' '), { questions });
    expect(finding.text).toMatch(/18 euro.*at a counter/);
    expect(finding.unanswered).toBe(1);
  });

  it('is met with a choice when the answer differs by product, unless it names one', async () => {
    expect(await consult('how much is the excess?')).toEqual({ kind: 'ambiguous', products: ['home', 'pet'] });
    expect((await answered('how much is the excess?', { product: 'the pet one' })).text).toContain('75 euro');
    expect((await answered('how much is the excess on home insurance?')).text).toContain('150 euro');
  });

  it('never gets a rejected passage again', async () => {
    const first = await answered('do you pay for a locksmith?');
    const second = await answered('do you pay for a locksmith?', {
      exclude: first.answers.map(({ passage }) => passage),
    });
    expect(second.text).toContain('locksmith');
    expect(second.text).not.toContain(first.text);
  });

  it('on a payment slip fills the three slots of its form', async () => {
    expect((await answered('what is a MAV?', { billType: 'MAV' })).provides).toMatchObject({
      bill_form_name: 'MAV payment slip',
      bill_form_description: expect.stringContaining('university fees'),
      bill_form_payment_procedure: expect.stringContaining('at a counter'),
    });
  });

  it('is not answered from another kind of slip', async () => {
    expect(await consult('how do I pay a RAV?', { billType: 'RAV' })).toEqual({ kind: 'none' });
  });

  it('is answered from texts of any field, even if it sounded off-topic', async () => {
    const texts = ['Members may borrow up to twelve books at a time.', 'The reading room closes at six.'];
    const library = await knowledgeFromTexts({ inference, models }, texts);
    expect((await answered('how many books can I take out?', { offTopic: true }, library)).text).toBe(texts[0]);
  });
});

describe('sportello ask', () => {
  it('prints the answer, and the evidence with its scores', async () => {
    const { stdout, code } = await sportello(['ask', 'how do I pay a MAV?', '--documents', documents, '--data', data]);
    expect(stdout).toMatch(
      /^Answer: To pay a MAV.*\nSource: MAV payment slip\n\n1\. slips\/mav\.md > How to pay\n +score \d\.\d\d/,
    );
    expect(code).toBe(0);
  });
});
