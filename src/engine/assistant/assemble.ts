import { randomUUID } from 'node:crypto';
import type { Profile, Reply, Turn } from '../../contract/turn.js';
import type { Notice } from '../../dialogue/errand.js';
import { GREETING } from '../../dialogue/labels.js';
import { hear } from '../../dialogue/policy/settle.js';
import { type Decision, emptyDecision } from '../../dialogue/policy/step.js';
import { serviceButtons } from '../../response/composer/buttons.js';
import type { Assistant, PredictRequest } from '../assistant.js';
import { emptyMemory, interrupted, type Memory, remember } from './memory.js';
import { offeredIn, type Stages } from './stages.js';
import { overhear, recall, settingOf, takeTurn } from './take-turn.js';
import { briefOf, panelOf, replyOf } from './word-reply.js';

/** The assistant's behaviour, over stages that the caller has loaded and will close. */
export function assemble(stages: Stages): Omit<Assistant, 'queueDepth' | 'close'> {
  /** Speaks with no turn to answer, and so with no context to rank drafts by. */
  function speak(memory: Memory, decision: Decision, notices: Notice[]): { reply: Reply; memory: Memory } {
    const after = { ...memory, belief: decision.belief };
    const [text = ''] = briefOf(stages, after, decision, notices).drafts;
    return {
      reply: replyOf(stages, after, decision, notices, text),
      memory: remember(after, { role: 'system', text }),
    };
  }

  /** News that leaves nothing under way asks nothing, but brings the services back within a tap. */
  function announce(memory: Memory, notice: Notice): { reply: Reply; memory: Memory } {
    const spoken = speak(memory, hear(memory.belief, notice, settingOf(stages, memory)), [notice]);
    const { active, prompt } = spoken.memory.belief;
    if (active !== null || prompt.type !== 'none') return spoken;
    const quickReplies = serviceButtons(panelOf(stages, memory)).map(({ text }) => text);
    return { ...spoken, reply: { ...spoken.reply, quickReplies } };
  }

  async function predict(request: PredictRequest): Promise<Turn> {
    const { history, text, without, knowledge = stages.knowledge } = request;
    const memory = await recall(stages, request);
    const deliberation = await takeTurn({ ...stages, knowledge }, memory, text, { ourReply: false, without });
    const { turn } = await deliberation.conclude([]);
    return { turnId: randomUUID(), index: history.filter(({ role }) => role === 'user').length, ...turn };
  }

  const everyService = serviceButtons({ ...stages, offered: offeredIn({}, stages.tasks) });
  return {
    services: everyService.map(({ text, shortcut }) => ({ task: shortcut.intent ?? '', title: text, opening: text })),
    greet(profile: Profile, tasks?: string[]): { reply: Reply; memory: Memory } {
      const memory = emptyMemory(profile, tasks);
      return speak(memory, { ...emptyDecision(memory.belief, GREETING), statements: [{ say: 'greeting' }] }, []);
    },
    consider: (memory, text) => takeTurn(stages, memory, text, { ourReply: true }),
    listen: (memory, text) => overhear(stages, memory, text),
    interrupt: interrupted,
    announce,
    predict,
    rank: (context, candidates) => stages.responder.rank(context, candidates),
  };
}
