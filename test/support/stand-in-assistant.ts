import type { Reply, Turn } from '../../src/contract/turn.js';
import type { Errand, Notice } from '../../src/dialogue/errand.js';
import type { Assistant, Deliberation, Memory } from '../../src/engine/assistant.js';
import { maskCardNumbers } from '../../src/understanding/card-numbers.js';

/** What the stand-in makes of a text: the errands to run, and any fields of the turn. */
export type Scene = Partial<Turn> & { errands?: Errand[] };
export type Script = (text: string) => Scene | undefined | Promise<Scene | undefined>;

type Heard = Memory & { heard: string[] };

/** A text that makes the default script play this scene: `say(scene({ errands: [{ type: 'callStaff' }] }))`. */
export const scene = (played: Scene) => JSON.stringify(played);
const playJson: Script = (text) => (text.startsWith('{"') ? JSON.parse(text) : undefined);

const replyOf = (text: string, notices: Notice[] = []): Reply => ({
  text: notices.map((notice) => notice.text).join(' ') || text,
  asks: [],
  provides: Object.assign({}, ...notices.map((notice) => notice.provides)),
  quickReplies: [],
  notice: notices.at(-1)?.kind,
});

const neutral = { score: 3, level: 'neutral' } as const;
const scoresOf = (text: string) => ({ final: 1 / text.length, human_vs_rand: 0.5 });

function deliberate(memory: Memory, said: string, { errands = [], ...fields }: Scene, silent = false): Deliberation {
  const text = maskCardNumbers(said);
  const next: Heard = { ...memory, heard: [...(memory as Heard).heard, text] };
  return {
    errands,
    conclude: async (notices) => ({
      memory: next,
      turn: {
        text,
        intent: 'greeting',
        intentConfidence: 1,
        slots: [],
        state: { task: null, slots: { heard: next.heard.join('|') } },
        understood: [],
        progress: [],
        unanswered: false,
        emotion: { label: 'neutral', confidence: 1 },
        feedback: null,
        satisfaction: neutral,
        overallSatisfaction: neutral,
        evidence: [],
        reply: replyOf(silent ? '' : `You said: ${text}`, notices),
        actions: notices.flatMap((notice) => notice.actions),
        candidates: [],
        timings: { understand: 1 },
        ...fields,
      },
    }),
  };
}

/** An assistant with no models, for tests that are not about language. `state.slots.heard` lists what it remembers. */
export function standInAssistant(script: Script = playJson): Assistant {
  const greet: Assistant['greet'] = (profile) => ({
    reply: replyOf('Hello.'),
    memory: { profile, heard: [] } as Heard,
  });
  return {
    services: [{ task: 'request_ticket', title: 'Queue ticket', opening: 'I need a ticket' }],
    greet,
    consider: async (memory, text) => deliberate(memory, text, (await script(text)) ?? {}),
    listen: async (memory, text) => deliberate(memory, text, { ...(await script(text)), errands: [] }, true),
    interrupt: (memory) => memory,
    announce: (memory, notice) => ({ reply: replyOf('', [notice]), memory }),
    async predict({ text, history }) {
      const { turn } = await deliberate(greet({}).memory, text, (await script(text)) ?? {}).conclude([]);
      return { ...turn, turnId: 'predicted', index: history.filter(({ role }) => role === 'user').length };
    },
    rank: async (_context, candidates) => candidates.map(scoresOf),
    queueDepth: 0,
    close: async () => {},
  };
}
