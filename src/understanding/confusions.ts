import type { TaskShape } from '../dialogue/slot.js';
import type { Embed } from '../inference/embedder.js';
import { fitFewShot } from './few-shot.js';
import { embedExamples } from './own-tasks.js';

export interface Confusion {
  task: string;
  example: string;
  mistakenFor: string;
}

const FOLDS = 10;

/** The examples that look more like another task than like the other examples of their own. */
export async function confusedExamples(embed: Embed, tasks: readonly TaskShape[]): Promise<Confusion[]> {
  const examples = await embedExamples(embed, tasks);
  return Array.from({ length: FOLDS }, (_, fold) => {
    const classify = fitFewShot(examples.filter((_, index) => index % FOLDS !== fold));
    return examples
      .filter((_, index) => index % FOLDS === fold)
      .map(({ label, text, vector }) => ({
        task: label,
        example: text,
        mistakenFor: classify(vector)[0]?.label ?? label,
      }));
  })
    .flat()
    .filter(({ task, mistakenFor }) => task !== mistakenFor);
}
