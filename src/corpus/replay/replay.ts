import pMap from 'p-map';
import { InputError } from '../../config/input-error.js';
import { Prediction } from '../../contract/prediction.js';
import type { Predict } from '../../engine/predictor.js';
import { faultsIn } from '../fedi/faults.js';
import { type Recording, readFedi, type Skipped } from '../fedi/read-fedi.js';
import { PREDICTIONS_AT_ONCE, type Target, withPredictor } from '../predictors.js';
import { goalIsRight, outcomesOf } from './goals.js';
import { type Failure, type Replayed, type Report, summaryOf } from './report.js';
import { type Sample, type Switches, samplesOf } from './samples.js';
import { judgeBy, type Thresholds } from './thresholds.js';
import { faultsOf, type Played, type Verdict, verdictOf } from './verdict.js';

export interface ReplayOptions extends Target, Switches {
  thresholds?: Thresholds;
  /** Replays only the first so many dialogues. */
  limit?: number;
  onProgress?(done: number, total: number): void;
  onSkip?(skipped: Skipped): void;
}

/** Holds a turn to the server's limits in process too, so that both ways give the same figures. */
function withinLimits({ name }: Recording, samples: Sample[], skip: (skipped: Skipped) => void): Sample[] {
  return samples.filter(({ number, prediction }) => {
    const { error } = Prediction.safeParse(prediction);
    if (error) skip({ name: `${name}, utterance ${number}`, reason: faultsIn(error) });
    return !error;
  });
}

async function replayOne({ name, flat }: Recording, samples: Sample[], predict: Predict): Promise<Replayed> {
  const play = async (sample: Sample): Promise<Played> => ({ ...sample, turn: await predict(sample.prediction) });
  const played = await pMap(samples, play, { concurrency: PREDICTIONS_AT_ONCE });
  const verdicts: Verdict[] = [];
  const failures: Failure[] = [];
  for (const [index, each] of played.entries()) {
    const verdict = { ...verdictOf(each, flat), goal: flat ? undefined : goalIsRight(played.slice(0, index + 1)) };
    verdicts.push(verdict);
    const faults = faultsOf(verdict, each);
    if (faults.length === 0) continue;
    const { history, text } = each.prediction;
    const after = history.at(-1)?.text ?? '';
    failures.push({ dialogue: name, utterance: each.number, task: verdict.task, after, text, faults });
  }
  return { verdicts, failures, outcomes: flat ? [] : outcomesOf(played) };
}

/**
 * Predicts each user turn of a FEDI file or folder from the recorded turns before it, and scores the predictions.
 *
 * @example
 * const report = await replay('dialogues/', { thresholds: { intentAccuracy: 0.9 } });
 * expect(report.passed).toBe(true);
 */
export async function replay(path: string, options: ReplayOptions = {}): Promise<Report> {
  const judges = Object.entries(options.thresholds ?? {}).map(([name, least]) => judgeBy(name, least));
  const skipped: Skipped[] = [];
  function skip(entry: Skipped): void {
    skipped.push(entry);
    options.onSkip?.(entry);
  }

  const read = readFedi(path);
  for (const entry of read.skipped) skip(entry);
  const recordings = read.recordings.slice(0, options.limit);
  if (recordings.length === 0) throw new InputError(`${path} holds no FEDI dialogue that can be read`);

  const dialogues: Replayed[] = [];
  await withPredictor(options, async (predict) => {
    for (const recording of recordings) {
      const samples = withinLimits(recording, samplesOf(recording, options), skip);
      dialogues.push(await replayOne(recording, samples, predict));
      options.onProgress?.(dialogues.length, recordings.length);
    }
  });
  const summary = summaryOf(dialogues);
  const checks = judges.map((judge) => judge(summary, summary.tasks));
  return { ...summary, skipped, checks, passed: checks.every(({ passed }) => passed) };
}
