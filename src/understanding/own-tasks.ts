// Tasks that an operator has added. The model has never seen them, so they are matched by their examples.
import { OUT_OF_SCOPE } from '../dialogue/labels.js';
import type { TaskShape } from '../dialogue/slot.js';
import type { Guess } from '../dialogue/utterance.js';
import type { Embed } from '../inference/embedder.js';
import { fitFewShot, type LabelledVector } from './few-shot.js';

/** The least few-shot score that starts a task: higher where the model has a reading of its own. */
const LEAST_SCORE = { unopposed: 0.42, opposed: 0.55 };

export type MatchOwnTask = (
  text: string,
  modelsGuess: Guess,
) => Promise<{ task: TaskShape; confidence: number } | undefined>;

export function embedExamples(
  embed: Embed,
  tasks: readonly TaskShape[],
): Promise<(LabelledVector & { text: string })[]> {
  return Promise.all(
    tasks.flatMap(({ name, examples }) =>
      examples.map(async (text) => ({ label: name, text, vector: await embed(text, 'indexing') })),
    ),
  );
}

/** The examples of all `tasks` take part, so that the shipped ones keep what is theirs. */
export async function learnOwnTasks(
  embed: Embed,
  tasks: readonly TaskShape[],
  own: readonly TaskShape[],
): Promise<MatchOwnTask> {
  const classify = fitFewShot(await embedExamples(embed, tasks));
  return async (text, modelsGuess) => {
    const [best, second] = classify(await embed(text, 'turn'));
    const task = own.find(({ name }) => name === best?.label);
    const least = LEAST_SCORE[modelsGuess.label === OUT_OF_SCOPE ? 'unopposed' : 'opposed'];
    if (!best || !task || best.score < least) return undefined;
    return { task, confidence: best.score / (best.score + Math.max(second?.score ?? 0, 0)) };
  };
}
