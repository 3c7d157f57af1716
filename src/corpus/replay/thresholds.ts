import { InputError } from '../../config/input-error.js';
import { type Figures, METRIC_NAMES, type Metric } from './figures.js';

/** The least acceptable figures, by `metric` or `task.metric`. */
export type Thresholds = Record<string, number>;

export interface Check {
  name: string;
  least: number;
  figure: number | null;
  passed: boolean;
}

type Judge = (overall: Figures, tasks: Record<string, Figures>) => Check;

/** Refuses a mistyped threshold now, and not after a long replay. A figure that was not measured fails its check. */
export function judgeBy(name: string, least: number): Judge {
  const dot = name.lastIndexOf('.');
  const metric = name.slice(dot + 1) as Metric;
  if (!METRIC_NAMES.includes(metric)) throw new InputError(`${metric} is no metric; use ${METRIC_NAMES.join(', ')}`);
  if (!(least >= 0 && least <= 1)) throw new InputError(`The threshold for ${name} has to be a number from 0 to 1`);
  return (overall, tasks) => {
    const figure = (dot < 0 ? overall : tasks[name.slice(0, dot)])?.[metric] ?? null;
    return { name, least, figure, passed: figure !== null && figure >= least };
  };
}
