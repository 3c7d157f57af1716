import type { Message, StoredTurn } from '../../contract/conversation.js';
import type { Reply } from '../../contract/turn.js';

/** One thing said or done in a conversation. */
export interface Line {
  key: string;
  speaker: 'customer' | 'assistant' | 'clerk' | 'event';
  text: string;
  clerk?: string;
  /** The turn that the customer took, or that the assistant answers. */
  turn?: StoredTurn;
  reply?: Reply;
}

export const customerKey = (turnId: string): string => `turn ${turnId}`;

function linesOfMessage(message: Message): Line[] {
  const key = String(message.position);
  switch (message.type) {
    case 'turn': {
      const { turn } = message;
      return [
        { key: customerKey(turn.turnId), speaker: 'customer', text: turn.text, turn },
        { key, speaker: 'assistant', text: turn.reply.text, turn, reply: turn.reply },
      ];
    }
    case 'notice':
      return [{ key, speaker: 'assistant', text: message.reply.text, reply: message.reply }];
    case 'clerk':
      return [{ key, speaker: 'clerk', text: message.text, clerk: message.clerk }];
    case 'takeover':
      return [{ key, speaker: 'event', text: `${message.clerk} has joined the conversation.` }];
    case 'handback':
      return [{ key, speaker: 'event', text: 'The automated assistant is back.' }];
    case 'idle':
    case 'ended':
      return [];
  }
}

/** The assistant's replies are empty while a clerk has the conversation, and are left out. */
export function linesOf(greeting: string, messages: Message[]): Line[] {
  const opening: Line = { key: 'greeting', speaker: 'assistant', text: greeting };
  return [opening, ...messages.flatMap(linesOfMessage)].filter(({ text }) => text);
}
