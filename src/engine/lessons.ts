/** A manager's reviewed fix: the task that some words ask for, or the answer to them. */
export type Lesson = { id: string } & ({ task: string } | { answer: string });

export interface Lessons {
  /** The fix that applies to these words, if one does. It costs nothing while there are no fixes. */
  recall(text: string): Promise<Lesson | undefined>;
}
