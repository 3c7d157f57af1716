import { QUESTION } from '../../dialogue/labels.js';
import type { Utterance } from '../../dialogue/utterance.js';
import type { Lesson } from '../lessons.js';
import type { ReadTurn } from './read-turn.js';
import type { Stages } from './stages.js';

/** A task that the model is this sure of stands against a fix that fits only loosely. */
const SURE_OF_TASK = 0.9;

function isOpenRequest({ act, asked, mentions }: Utterance): boolean {
  const answers = mentions.some(({ slot, readings }) => asked.includes(slot) && readings.length > 0);
  return !answers && ['inform', 'ask_about_task', 'small_talk', 'ask_capabilities'].includes(act.label);
}

function taught(turn: ReadTurn, lesson: Lesson): ReadTurn {
  const utterance: Utterance = {
    ...turn.utterance,
    intent: { label: 'task' in lesson ? lesson.task : QUESTION, confidence: 1 },
    act: { label: 'inform', confidence: 1 },
  };
  if ('task' in lesson) return { ...turn, utterance };
  return { ...turn, utterance: { ...utterance, mentions: [] }, taught: lesson.answer };
}

/** Lets a manager's fix overrule the model, or stand by when it fits only loosely. */
export async function withLesson(turn: ReadTurn, { lessons, tasks }: Stages): Promise<ReadTurn> {
  const { text, intent } = turn.utterance;
  const isTask = (name: string): boolean => tasks.some((task) => task.name === name);
  const lesson = isOpenRequest(turn.utterance) ? await lessons?.recall(text) : undefined;
  // A fix may outlive the task that it names.
  if (!lesson || ('task' in lesson && lesson.task !== QUESTION && !isTask(lesson.task))) return turn;
  if (lesson.close) return taught(turn, lesson);
  return isTask(intent.label) && intent.confidence >= SURE_OF_TASK
    ? turn
    : { ...turn, lastResort: taught(turn, lesson) };
}
