import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { resolveLocations } from '../../src/config/locations.js';
import { startInference } from '../../src/inference/pool.js';
import { createRanker } from '../../src/response/rankers/create-ranker.js';
import { packed } from '../../src/response/rankers/dialogrpt.js';
import { HEADS, type Head } from '../../src/response/rankers/ensemble.js';
import { loadReplySettings } from '../../src/response/settings.js';

// A folder written by `python -m dialogrpt`.
const folder = process.env.TEST_DIALOGRPT ?? '';

/** The scores of the first three probes, as published for DialogRPT. */
const PUBLISHED: Record<Head, number[]> = {
  human_vs_rand: [0.6306, 0.9624, 0.9803],
  human_vs_machine: [0.6047, 0.4628, 0.3306],
  updown: [0.1106, 0.175, 0.2051],
  depth: [0.0319, 0.0771, 0.1118],
  width: [0.0285, 0.0759, 0.0814],
};

interface Reference {
  published: boolean;
  int8: boolean;
  probes: { context: string[]; replies: string[]; scores: number[] }[];
}

it('packs one context with all of its replies', () => {
  const feeds = Object.entries(packed([7, 8], [[1, 2], [], [3]]));
  expect(Object.fromEntries(feeds.map(([name, { data }]) => [name, [...data]]))).toEqual({
    ids: [7, 8, 1, 2, 3],
    positions: [0, 1, 2, 3, 2],
    owners: [0, 0, 1, 1, 3],
    ends: [3, 1, 4],
  });
});

describe.runIf(folder)('an exported DialogRPT', () => {
  const inference = folder ? startInference({ workers: 1 }) : undefined;
  afterAll(() => inference?.close());
  const heads = HEADS.filter((head) => folder && readdirSync(folder).includes(`${head}.onnx`));
  const orderOf = (scores: number[]) => scores.map((score) => scores.filter((other) => other > score).length);

  it.each(heads)('scores %s as PyTorch does, and as was published', async (head) => {
    const reference: Reference = JSON.parse(readFileSync(join(folder, `${head}.reference.json`), 'utf8'));
    const locations = resolveLocations();
    const settings = { ...loadReplySettings(locations.config).ranker, dialogrpt: { folder, heads: [head] } };
    const rank = createRanker(inference as NonNullable<typeof inference>, locations, settings);
    function expectAlike(ours: number[], theirs: number[]) {
      console.info(head, ours, theirs);
      if (reference.int8) expect(orderOf(ours)).toEqual(orderOf(theirs));
      else
        for (const [index, score] of theirs.entries())
          expect(Math.abs(Number(ours[index]) - score)).toBeLessThan(0.001);
    }

    const all: number[] = [];
    for (const { context, replies, scores } of reference.probes) {
      const ranked = await rank(context, replies);
      expect(ranked[0]?.human_vs_rand).toBeGreaterThan(0);
      const ours = ranked.map((each) => each[head] as number);
      expectAlike(ours, scores);
      all.push(...ours);
    }
    if (reference.published) expectAlike(all.slice(0, 3), PUBLISHED[head]);
  });
});
