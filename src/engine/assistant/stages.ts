import type { FindHosts } from '../../dialogue/errand.js';
import { QUESTION } from '../../dialogue/labels.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import type { WordedTask, Wording } from '../../response/composer/wording.js';
import type { Responder } from '../../response/responder.js';
import type { Understander } from '../../understanding/understander.js';
import type { Lessons } from '../lessons.js';
import type { Memory } from './memory.js';

/** How close in meaning a text is to the nearest of some sentences, up to 1. */
export type Likeness = (text: string, sentences: string[]) => Promise<number>;

/** The config and the ports that a turn runs through. */
export interface Stages {
  tasks: WordedTask[];
  wording: Wording;
  findHosts: FindHosts;
  understander: Understander;
  likeness: Likeness;
  knowledge: Pick<Knowledge, 'consult'>;
  responder: Pick<Responder, 'choose' | 'rank'>;
  lessons?: Lessons;
}

export const offeredIn = ({ offered }: Pick<Memory, 'offered'>, tasks: WordedTask[]): string[] =>
  offered ?? [...tasks.map(({ intent }) => intent), QUESTION];
