export type { Figures, Metric } from './replay/figures.js';
export { type ReplayOptions, replay } from './replay/replay.js';
export type { Failure, Report } from './replay/report.js';
export type { Check, Thresholds } from './replay/thresholds.js';
