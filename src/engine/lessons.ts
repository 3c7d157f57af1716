/** A manager's reviewed fix: the task that some words ask for, or the answer to them. */
export type Remedy = { task: string } | { answer: string };

/** A `close` match overrules the assistant. A loose one yields to a task that it is sure of, and to the documents. */
export type Lesson = Remedy & { close: boolean };

export interface Lessons {
  /** The fix that applies to these words, if one does. It costs nothing while there are no fixes. */
  recall(text: string): Promise<Lesson | undefined>;
}
