import type { StoredTurn, TurnRequest } from '../../contract/conversation.js';
import type { Notice } from '../../dialogue/errand.js';
import {
  findLive,
  findTurn,
  insertTurn,
  type LiveConversation,
  lockLive,
  updateAt,
} from '../../store/conversation-queries.js';
import { newId } from '../../store/secrets.js';
import type { Transaction } from '../../store/tables.js';
import type { Deliberation, Memory } from '../assistant.js';
import { Refusal } from '../refusal.js';
import { activeAt } from './idle.js';
import { CONVERSATION_ADVANCED, conversationGone } from './messenger.js';
import type { ConversationParts } from './parts.js';

const MAX_ATTEMPTS = 20;

type Conclusion = Awaited<ReturnType<Deliberation['conclude']>>;

/** The conversation moved on while its turn was being decided. Thrown, so that the turn's errands roll back. */
class Overtaken extends Error {}

async function record(
  trx: Transaction,
  conversation: LiveConversation,
  turnId: string,
  { turn: decided, memory }: Conclusion,
  at: number,
): Promise<StoredTurn> {
  const position = conversation.position + 1;
  const turn = { ...decided, turnId, index: conversation.turn_count, position };
  const current = await updateAt(trx, conversation, {
    ...activeAt(at, conversation.idle_seconds),
    position,
    turn_count: turn.index + 1,
    memory: JSON.stringify(memory),
    task: turn.state.task,
    emotion: turn.emotion.label,
    satisfaction: turn.overallSatisfaction.score,
  });
  if (!current) throw new Overtaken();
  await insertTurn(trx, conversation, { type: 'turn', position, at, turn });
  return turn;
}

/** Runs the errands, and returns their notices with the conversation as the desk has left it. */
async function runErrands(
  { desk }: ConversationParts,
  trx: Transaction,
  { id, position, terminal_id }: LiveConversation,
  { errands }: Deliberation,
): Promise<{ notices: Notice[]; conversation: LiveConversation }> {
  if ((await lockLive(trx, id))?.position !== position) throw new Overtaken();
  const notices: Notice[] = [];
  for (const errand of errands)
    notices.push(await desk.run(trx, errand, { conversationId: id, terminalId: terminal_id }));
  const conversation = await lockLive(trx, id);
  if (!conversation) throw new Overtaken();
  return { notices, conversation };
}

async function attemptTurn(
  parts: ConversationParts,
  seen: LiveConversation,
  turnId: string,
  text: string,
): Promise<StoredTurn> {
  const { assistant, store, now } = parts;
  const memory = JSON.parse(seen.memory) as Memory;
  const deliberation = await (seen.clerk_id === null
    ? assistant.consider(memory, text)
    : assistant.listen(memory, text));
  // Only a reply that reports an errand has to be worded while the transaction is open.
  const concluded = deliberation.errands.length === 0 ? await deliberation.conclude([]) : undefined;
  const began = performance.now();
  const turn = await store.transaction(async (trx) => {
    if (concluded) return record(trx, seen, turnId, concluded, now());
    const { notices, conversation } = await runErrands(parts, trx, seen, deliberation);
    return record(trx, conversation, turnId, await deliberation.conclude(notices), now());
  });
  parts.onTurn(turn, performance.now() - began);
  parts.broadcast.publishHere(CONVERSATION_ADVANCED, seen.id);
  return turn;
}

/**
 * Decides a turn with no lock held, and stores it together with its errands if the conversation has not moved
 * meanwhile. If it has, as when another server took a turn, the turn is decided again from the new state.
 */
export async function takeTurn(
  parts: ConversationParts,
  id: string,
  { text, turnId }: TurnRequest,
): Promise<StoredTurn> {
  const { store, maxTurns } = parts;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const conversation = await findLive(store.db, id);
    if (!conversation) throw conversationGone();
    const stored = turnId && conversation.turn_count > 0 && (await findTurn(store.db, id, turnId));
    if (stored) return stored;
    if (conversation.turn_count >= maxTurns) {
      throw new Refusal(409, `A conversation holds at most ${maxTurns} turns. Open a new one.`);
    }
    try {
      return await attemptTurn(parts, conversation, turnId ?? newId(), text);
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
  throw new Refusal(429, 'Too many turns were sent to this conversation at once.', 1);
}
