import { type Belief, type Prompt, plainValues } from '../belief.js';
import { asksOf, taskInHand } from '../prompt.js';
import { slotOf, type Task } from '../task.js';

function promptFor(belief: Belief, asked: string[], tasks: Task[]): Prompt {
  const inHand = taskInHand(belief, tasks);
  for (const slot of asked) {
    const task = [inHand, ...tasks].find((owner) => owner && belief.frames[owner.name] && slotOf(owner, slot));
    if (task) return { type: 'slot', task: task.name, slot };
  }
  const frame = inHand && belief.frames[inHand.name];
  if (inHand?.readBack && frame && !frame.done && asked.includes('confirm')) {
    return { type: 'confirm', task: inHand.name, values: plainValues(frame.values) };
  }
  return { type: asked.includes('task') ? 'task' : 'none' };
}

/** Makes the belief wait for what a recorded system asked, in place of what our own policy would have. */
export function awaiting(belief: Belief, asked: string[], tasks: Task[]): Belief {
  const ours = asksOf(belief, tasks);
  const isOwnQuestion = belief.prompt.type === 'slot' || belief.prompt.type === 'confirm';
  const agrees = isOwnQuestion && ours.length === asked.length && ours.every((name) => asked.includes(name));
  return agrees ? belief : { ...belief, prompt: promptFor(belief, asked, tasks) };
}
