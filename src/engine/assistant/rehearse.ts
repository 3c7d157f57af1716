import { assemble } from './assemble.js';
import type { Stages } from './stages.js';

const CONVERSATIONS = 30;
const TURNS = 4;

/**
 * Holds made-up conversations by pressing buttons, and runs none of their errands. Code and models are several
 * times slower on their first runs, which would otherwise fall on the first customers.
 */
export async function rehearse(stages: Stages): Promise<void> {
  const { responder, likeness, tasks } = stages;
  // An urgent reply asks no language model, which may be slow or paid for.
  const choose: Stages['responder']['choose'] = (brief) => responder.choose({ ...brief, urgent: true });
  const assistant = assemble({ ...stages, responder: { ...responder, choose } });

  async function converse(number: number): Promise<void> {
    let { reply, memory } = assistant.greet({});
    for (let turn = 0; turn < TURNS; turn++) {
      const text = reply.quickReplies[number % reply.quickReplies.length] ?? 'I am not sure';
      const concluded = await (await assistant.consider(memory, text)).conclude([]);
      [reply, memory] = [concluded.turn.reply, concluded.memory];
    }
  }
  await Promise.all([
    ...tasks.map(({ title, examples, afterwards }) => likeness(title, [...examples, ...afterwards])),
    ...Array.from({ length: CONVERSATIONS }, (_, number) => converse(number)),
  ]);
}
