import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { resolveLocations } from '../../src/config/locations.js';
import { packagePath } from '../../src/config/paths.js';
import { startInference } from '../../src/inference/pool.js';
import { createRanker } from '../../src/response/rankers/create-ranker.js';
import { finalScore } from '../../src/response/rankers/ensemble.js';
import { loadReplySettings } from '../../src/response/settings.js';
import { sportello } from '../support/cli.js';
import { scratchFolder } from './stand-ins.js';

const inference = startInference({ workers: 1 });
afterAll(() => inference.close());

const locations = resolveLocations();
const settings = loadReplySettings(locations.config).ranker;
const rank = createRanker(inference, locations, settings);
const read = (path: string) => readFileSync(packagePath(path), 'utf8');
const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('the ensemble', () => {
  it("gives DialogRPT's published final score from its five published scores", () => {
    const scores = { human_vs_rand: 0.9624, human_vs_machine: 0.4628, updown: 0.175, depth: 0.0771, width: 0.0759 };
    expect(finalScore(scores, settings)).toBeCloseTo(0.1265, 3);
  });

  it('uses whichever heads there are', () => {
    expect(finalScore({ human_vs_rand: 0.8, updown: 0.5 }, settings)).toBeCloseTo(0.4);
    expect(finalScore({ updown: 0.5 }, settings)).toBe(0.5);
    expect(finalScore({ width: 0.9 }, settings)).toBeLessThan(finalScore({ width: 0.1 }, settings));
  });
});

describe('the compact ranker', () => {
  it('scores as it did in training', async () => {
    for (const { context, reply, scores } of JSON.parse(read('models/reply-ranker/probes.json'))) {
      const [ours] = await rank(context, [reply]);
      for (const head of Object.keys(scores)) expect(ours?.[head]).toBeCloseTo(scores[head], 3);
    }
  });

  it('gives a reply the same score among any others', async () => {
    const others = Array.from({ length: 40 }, (_, index) => 'Have a good day. '.repeat(index));
    const [alone] = await rank(['I need a box'], ['Which size?']);
    const among = await rank(['I need a box'], [...others, 'Which size?']);
    expect(among).toHaveLength(41);
    expect(among[40]?.final).toBeCloseTo(alone?.final as number, 4);
  });

  it('copes with no context, no replies and texts with no words', async () => {
    expect(await rank(['Hello'], [])).toEqual([]);
    for (const { final } of await rank([], ['', ' ', '🙂', 'x'.repeat(2000)])) expect(final).toBeGreaterThanOrEqual(0);
  });

  it("prefers the better of the composer's replies four times in five", async () => {
    const pairs = jsonLines(read('test/fixtures/replies/model-labelled-pairs.jsonl'));
    const won: string[] = [];
    for (const { kind, context, better, worse } of pairs) {
      const [high, low] = await rank(context, [better, worse]);
      if (high && low && high.final > low.final) won.push(kind);
    }
    for (const kind of new Set(pairs.map((pair) => pair.kind))) {
      const total = pairs.filter((pair) => pair.kind === kind).length;
      console.info(`${kind}: ${won.filter((each) => each === kind).length} of ${total}`);
    }
    expect(won.length / pairs.length).toBeGreaterThanOrEqual(0.8);
  });
});

describe('sportello rank', () => {
  function run(content: string) {
    const file = join(scratchFolder(), 'replies.tsv');
    writeFileSync(file, content);
    return sportello(['rank', file]);
  }

  it("reads and writes DialogRPT's batch formats, from a file saved on Windows", async () => {
    const cxt = 'I need a dentist <|endoftext|> In which city? <|endoftext|> Leeds';
    const replies = ['Have a good day.', 'I found 3 dentists in Leeds.'];
    const { stdout } = await run(`\ufeff${cxt}\t${replies.join('\t')}\t\r\n\r\nThanks\tGoodbye.\r\n`);
    const [worse, better] = await rank(['I need a dentist', 'In which city?', 'Leeds'], replies);
    const hyps = [
      [better?.final, better, replies[1]],
      [worse?.final, worse, replies[0]],
    ];
    expect(jsonLines(stdout)).toMatchObject([
      { line_id: 0, cxt, hyps },
      { line_id: 2, cxt: 'Thanks' },
    ]);
  });

  it('names a line that has no reply, and prints nothing', async () => {
    expect(await run('Hi\tHello\nHi,Hello\n')).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('replies.tsv:2: expected a context'),
    });
  });
});
