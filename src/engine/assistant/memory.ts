import type { HistoryTurn, Profile } from '../../contract/turn.js';
import { type Belief, emptyBelief } from '../../dialogue/belief.js';
import type { Recollection } from '../../understanding/understander.js';

/** All that the assistant knows of one conversation. Plain JSON of bounded size, which the caller stores. */
export interface Memory {
  profile: Profile;
  /** The intents that the terminal offers; all of them when left out. */
  offered?: string[];
  belief: Belief;
  recollection?: Recollection;
  /** The latest turns, oldest first. `enquiry` marks a question for the documents and the reply to it. */
  history: (HistoryTurn & { enquiry?: boolean })[];
  replies: number;
}

const MAX_HISTORY = 6;
const MAX_OLD_CHARACTERS = 400;

export const emptyMemory = (profile: Profile, offered?: string[]): Memory => ({
  profile,
  offered,
  belief: emptyBelief(),
  history: [],
  replies: 0,
});

/** Adds a turn. The one before it is kept whole too, since a reply may have to be said again. */
export function remember(memory: Memory, turn: Memory['history'][number]): Memory {
  const older = memory.history
    .slice(1 - MAX_HISTORY, -1)
    .map((earlier) => ({ ...earlier, text: earlier.text.slice(0, MAX_OLD_CHARACTERS) }));
  const last = memory.history.slice(-1);
  const enquiry = turn.role === 'user' ? turn.enquiry : last[0]?.role === 'user' && last[0].enquiry;
  return {
    ...memory,
    history: [...older, ...last, { ...turn, ...(enquiry && { enquiry }) }],
    replies: memory.replies + (turn.role === 'system' ? 1 : 0),
  };
}

export const turnsOf = (history: Memory['history']): HistoryTurn[] => history.map(({ role, text }) => ({ role, text }));

export const repliesOf = ({ history }: Memory): string[] =>
  history.filter(({ role }) => role === 'system').map(({ text }) => text);

export const interrupted = (memory: Memory): Memory => ({
  ...memory,
  belief: { ...memory.belief, prompt: { type: 'none' } },
});
