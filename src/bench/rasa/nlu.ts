// Rasa reads each message alone. So a turn inside a task is labelled by what it does, and the form gives it meaning.
import { slotOf, type Task } from '../../dialogue/task.js';
import { slotOfTag, type WrittenTurn } from './written-turns.js';

export const YES_OR_NO = ['affirm', 'deny'];

export const entityOfTag = (tag: string): string => tag.replace('=', '__');
export const tagOfEntity = (entity: string): string => entity.replace('__', '=');

export const taskInHand = ({ topic, asks }: WrittenTurn, tasks: Task[]): string | undefined =>
  topic ?? tasks.find((task) => asks.some((name) => slotOf(task, name)))?.name;

export function rasaIntentOf(turn: WrittenTurn, tasks: Task[]): string {
  const { intent, act } = turn;
  if (!tasks.some(({ name }) => name === intent)) return act === 'inform' ? intent : act;
  return intent === taskInHand(turn, tasks) || YES_OR_NO.includes(act) ? act : intent;
}

/** The yes/no slot that the system has just asked for, which a form fills from the intent. */
export const askedBoolean = ({ asks }: WrittenTurn, tasks: Task[]): string | undefined =>
  asks.find((name) => tasks.some((task) => slotOf(task, name)?.type === 'boolean'));

function markUp(turn: WrittenTurn, tasks: Task[]): string {
  const byIntent = YES_OR_NO.includes(turn.act) ? askedBoolean(turn, tasks) : undefined;
  return turn.pieces
    .map(({ text, tag }) => (tag && slotOfTag(tag) !== byIntent ? `[${text}](${entityOfTag(tag)})` : text))
    .join('');
}

export interface IntentExamples {
  intent: string;
  examples: string;
}

export function nluOf(turns: WrittenTurn[], tasks: Task[]): IntentExamples[] {
  const lines = new Map<string, Set<string>>();
  const add = (intent: string, text: string): unknown =>
    lines.set(intent, (lines.get(intent) ?? new Set<string>()).add(`- ${text}\n`));
  for (const turn of turns) add(rasaIntentOf(turn, tasks), markUp(turn, tasks));
  for (const { intent, examples } of tasks) for (const text of examples) add(intent, text);
  return [...lines].map(([intent, examples]) => ({ intent, examples: [...examples].join('') }));
}
