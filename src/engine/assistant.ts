import type { HistoryTurn, Profile, Reply, Scores, Turn } from '../contract/turn.js';
import type { Errand, Notice } from '../dialogue/errand.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import type { Memory } from './assistant/memory.js';

export type { Memory };

/** A turn that is decided but not yet done. */
export interface Deliberation {
  errands: Errand[];
  /** Words the reply, given the desk's notice for each errand. It may be called again if a transaction is retried. */
  conclude(notices: Notice[]): Promise<{ turn: Omit<Turn, 'turnId' | 'index'>; memory: Memory }>;
}

export interface PredictRequest {
  history: HistoryTurn[];
  text: string;
  profile?: Profile;
  /** FEDI's ablations: signals that the reply may not use. */
  without?: ('emotion' | 'demographics' | 'feedback')[];
  /** Answers from these in place of the loaded documents. */
  knowledge?: Pick<Knowledge, 'consult'>;
}

export interface Service {
  task: string;
  title: string;
  /** A text that starts it. */
  opening: string;
}

/** Runs turns through every stage. It stores nothing and changes nothing in the world. */
export interface Assistant {
  /** The configured tasks, and `question_answering`. */
  readonly services: Service[];
  /** `tasks` are the ones that this terminal offers; all of them when left out. */
  greet(profile: Profile, tasks?: string[]): { reply: Reply; memory: Memory };
  /** Masks card numbers in `text`, then understands, tracks, retrieves and decides. */
  consider(memory: Memory, text: string): Promise<Deliberation>;
  /** Reads a turn's signals while a clerk has the conversation: the reply is empty and the belief state stays. */
  listen(memory: Memory, text: string): Promise<Deliberation>;
  /** Drops the open question: after a clerk has spoken, a yes may be meant for them. */
  interrupt(memory: Memory): Memory;
  /** Words something that happened between turns, with any question that follows from it. */
  announce(memory: Memory, notice: Notice): { reply: Reply; memory: Memory };
  predict(request: PredictRequest): Promise<Turn>;
  rank(context: readonly string[], candidates: readonly string[]): Promise<Scores[]>;
  /** Model runs that wait for a worker. */
  readonly queueDepth: number;
  close(): Promise<void>;
}
