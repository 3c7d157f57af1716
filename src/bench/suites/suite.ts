import type { Figures } from '../measure/figures.js';
import type { Installation } from '../measure/installation.js';

/** A full run's count, as `--scale` has it. */
export type Size = (count: number) => number;

/** Figures that name no memory get the server's, as it stands when they are given. */
export type Suite = (installation: Installation, size: Size) => AsyncGenerator<Figures>;
