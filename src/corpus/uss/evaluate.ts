import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import pMap from 'p-map';
import { InputError } from '../../config/input-error.js';
import { LIMITS } from '../../contract/limits.js';
import type { Predict } from '../../engine/predictor.js';
import { accuracy, kappa, macroF1, type Pair, reported, uar } from '../metrics/classification.js';
import { PREDICTIONS_AT_ONCE, type Target, withPredictor } from '../predictors.js';
import { FOLDS, fitActionForecast, fitRatingForecast } from './forecast.js';
import { commonest, levelOf, ratingFigures } from './ratings.js';
import { isTurn, type RatedDialogue, type RatedTurn, readUss } from './read-uss.js';

type Figures = Record<string, number | null>;

/** The model's figures, and those of always guessing the label that is commonest in train. */
export interface Comparison {
  turns: number;
  model: Figures;
  constant: Figures;
}

type Setting = 'satisfaction' | 'turnSatisfaction' | 'crossValidated' | 'action' | 'threeClass';
type Settings = Partial<Record<Setting, Comparison>>;

/** By corpus. */
export type UssReport = Record<string, Settings>;

export interface UssOptions extends Target {
  only?: 'paper' | 'three-class';
  /** Scores only the first so many dialogues of each corpus. */
  limit?: number;
  onProgress?(done: number, total: number): void;
}

interface Corpus {
  name: string;
  train: RatedDialogue[];
  dev: RatedTurn[];
}

function readCorpora(path: string, limit: number | undefined): Corpus[] {
  const folder = join(path, 'dev');
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => /^[^.].*\.txt$/i.test(file)) : [];
  if (files.length === 0) throw new InputError(`Expected USS files such as dev/SGD.txt and train/SGD.txt in ${path}`);
  return files.sort().map((file) => {
    const train = readUss(join(path, 'train', file));
    if (train.length < FOLDS) throw new InputError(`${join(path, 'train', file)} needs at least ${FOLDS} dialogues`);
    return { name: parse(file).name, train, dev: readUss(join(folder, file)).slice(0, limit).flat() };
  });
}

function compare<Label>(
  pairs: Pair<Label>[],
  constant: Label,
  measure: (pairs: Pair<Label>[]) => Record<string, number>,
): Comparison {
  const figures = (some: Pair<Label>[]): Figures =>
    Object.fromEntries(Object.entries(measure(some)).map(([name, figure]) => [name, reported(figure)]));
  return { turns: pairs.length, model: figures(pairs), constant: figures(pairs.map(([, want]) => [constant, want])) };
}

const labelFigures = (pairs: Pair[]): Record<string, number> => ({
  accuracy: accuracy(pairs),
  macroF1: macroF1(pairs),
  uar: uar(pairs),
  kappa: kappa(pairs),
});

function ratingSettings({ train, dev }: Corpus): Settings {
  const { forecast, heldOut } = fitRatingForecast(train);
  const usual = commonest(heldOut.map(([, want]) => want));
  const pairOf = ({ history, ratings }: RatedTurn): Pair<number> => [forecast(history), commonest(ratings)];
  return {
    satisfaction: compare(dev.map(pairOf), usual, ratingFigures),
    turnSatisfaction: compare(dev.filter(isTurn).map(pairOf), usual, ratingFigures),
    crossValidated: compare(heldOut, usual, ratingFigures),
  };
}

function actionSetting({ train, dev }: Corpus): Settings {
  const turns = train.flat().filter(isTurn);
  if (turns.every(({ action }) => !action)) return {};
  const forecast = fitActionForecast(turns);
  const pairs = dev.filter(isTurn).map(({ history, action }): Pair => [forecast(history), action]);
  return { action: compare(pairs, commonest(turns.map(({ action }) => action)), labelFigures) };
}

async function threeClassSetting({ train, dev }: Corpus, predict: Predict): Promise<Comparison> {
  const pairOf = async ({ history, text, ratings }: RatedTurn): Promise<Pair> => {
    const { satisfaction } = await predict({ history: history.slice(-LIMITS.historyTurns), text });
    return [satisfaction.level, levelOf(ratings)];
  };
  const pairs = await pMap(dev.filter(isTurn), pairOf, { concurrency: PREDICTIONS_AT_ONCE });
  const turns = train.flat().filter(isTurn);
  return compare<string>(pairs, commonest(turns.map(({ ratings }) => levelOf(ratings))), labelFigures);
}

/** Scores each corpus of `path/dev`. The forecasts are fitted to `path/train` here and now. */
export async function evaluateUss(path: string, options: UssOptions = {}): Promise<UssReport> {
  const { only, limit, onProgress } = options;
  const corpora = readCorpora(path, limit);
  const forecasts = (corpus: Corpus): Settings =>
    only === 'three-class' ? {} : { ...ratingSettings(corpus), ...actionSetting(corpus) };
  const report: UssReport = Object.fromEntries(corpora.map((corpus) => [corpus.name, forecasts(corpus)]));
  if (only === 'paper') return report;

  const total = corpora.flatMap(({ dev }) => dev.filter(isTurn)).length;
  let done = 0;
  await withPredictor(options, async (predict) => {
    const counted: Predict = (prediction) => predict(prediction).finally(() => onProgress?.(++done, total));
    for (const corpus of corpora) {
      report[corpus.name] = { ...report[corpus.name], threeClass: await threeClassSetting(corpus, counted) };
    }
  });
  return report;
}
