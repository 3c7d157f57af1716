// Conversations over the shipped config in which a test plays the model and the desk.
import { packagePath } from '../../src/config/paths.js';
import { loadTasks } from '../../src/config/tasks.js';
import { loadWording } from '../../src/config/wording.js';
import type { Profile } from '../../src/contract/turn.js';
import type { Errand, Notice } from '../../src/dialogue/errand.js';
import type { Enquiry, Finding } from '../../src/dialogue/finding.js';
import type { Act, Emotion, Reaction, SystemError, Value } from '../../src/dialogue/labels.js';
import type { Reading, Utterance } from '../../src/dialogue/utterance.js';
import { assemble } from '../../src/engine/assistant/assemble.js';
import type { Stages } from '../../src/engine/assistant/stages.js';
import type { ReplyBrief } from '../../src/response/responder.js';
import type { UnderstandingContext } from '../../src/understanding/understander.js';

export const PARCEL = 'parcel_choice';
export const TOP_UP = 'recharge_a_prepaid_phone';
export const TICKET = 'request_ticket';
export const VISIT = 'building_access';
export const QUESTION = 'question_answering';

export const A_PARCEL = { destination: 'FR', weight: 3, delivery_option: 'express', package_required: true };
export const A_TOP_UP = { phone_number: '+393475550182', phone_provider: 'TIM', import_payment: 20 };
export const A_VISIT = { guest_name: 'Ada Guest', host_name: 'Marta Verdi' };

export const tasks = loadTasks(packagePath('config'));
export const wording = loadWording(packagePath('config'));

/** A turn as the model would read it. With no intent it belongs to the topic in hand. */
export interface Said {
  text?: string;
  intent?: string;
  sure?: number;
  runnerUp?: [string, number];
  also?: string;
  act?: Act;
  actSure?: number;
  /** `null` is a mention that cannot be read, and a list is an ambiguous one. */
  slots?: Record<string, Value | Reading[] | null>;
  change?: string;
  question?: string;
  emotion?: Emotion;
  feedback?: [Reaction, SystemError];
  satisfaction?: number;
  /** What another system's last words asked. */
  asked?: string[];
  /** The config's sentence that the words are close to. */
  like?: string;
}

function utteranceOf(said: Said, text: string, context: UnderstandingContext): Utterance {
  const satisfaction = { score: said.satisfaction ?? 3, level: 'neutral' as const };
  const [runnerUp, runnerUpSure] = said.runnerUp ?? ['greeting', 0];
  return {
    text,
    intent: { label: said.intent ?? context.topic ?? 'out_of_scope', confidence: said.sure ?? 0.95 },
    runnerUp: { label: runnerUp, confidence: runnerUpSure },
    also: said.also ?? null,
    act: { label: said.act ?? 'inform', confidence: said.actSure ?? 0.95 },
    change: said.change ?? null,
    mentions: Object.entries(said.slots ?? {}).map(([slot, value]) => ({
      slot,
      text: String(value),
      start: 0,
      readings: value === null ? [] : Array.isArray(value) ? value : [{ value, display: String(value) }],
    })),
    questions: said.question ? [{ text: said.question, start: 1 }] : [],
    asked: context.asked ?? said.asked ?? [],
    emotion: { label: said.emotion ?? 'neutral', confidence: 0.9 },
    feedback: said.feedback ? { reaction: said.feedback[0], error: said.feedback[1], confidence: 0.9 } : null,
    satisfaction,
    overallSatisfaction: satisfaction,
  };
}

const STAFF = ['Marta Verdi', 'Anna Bianchi', 'Luca Bianchi', 'Luca Neri'];
const findHosts = (words: string) =>
  STAFF.filter((name) =>
    words
      .toLowerCase()
      .replace(/@.*/, '')
      .split(/[ .]/)
      .every((word) => name.toLowerCase().includes(word)),
  );

export const notice = (kind: string, more: Partial<Notice> = {}): Notice => ({
  kind,
  text: `Desk: ${kind}.`,
  provides: {},
  actions: [],
  ...more,
});

export const answered = (text: string, rest = ''): Finding => ({
  kind: 'answered',
  answers: [{ text, source: 'Pet cover', passage: text, rest }],
  unanswered: 0,
  evidence: [{ document: 'pet.md', text, score: 0.9 }],
  provides: { evidence: text },
});

export interface Scenario extends Partial<Pick<Stages, 'lessons' | 'tasks'>> {
  profile?: Profile;
  offered?: string[];
  consult?: (enquiry: Enquiry) => Finding;
  desk?: (errand: Errand) => Notice | undefined;
}

export function converse({ profile = {}, offered, consult, desk, ...stages }: Scenario = {}) {
  const script = new Map<string, Said>();
  const errands: Errand[] = [];
  const enquiries: Enquiry[] = [];
  const briefs: ReplyBrief[] = [];
  const assistant = assemble({
    tasks,
    wording,
    findHosts,
    understander: {
      understand: async (text, context) => ({
        utterance: utteranceOf(script.get(text) ?? {}, text, context),
        recollection: { previous: text, mood: [] },
      }),
    },
    likeness: async (text, sentences) => (sentences.includes(script.get(text)?.like ?? '') ? 1 : 0),
    knowledge: {
      async consult(enquiry) {
        enquiries.push(enquiry);
        return consult?.(enquiry) ?? { kind: 'none' };
      },
    },
    responder: {
      async choose(brief) {
        briefs.push(brief);
        return brief.drafts.map((text) => ({ text, source: 'composer', scores: { final: 1, human_vs_rand: 1 } }));
      },
      rank: async () => [],
    },
    ...stages,
  });
  const greeting = assistant.greet(profile, offered);
  let { memory } = greeting;

  /** A plain text is one that the model reads as nonsense. */
  function textOf(said: Said | string): string {
    const reading = typeof said === 'string' ? { text: said, intent: 'out_of_scope' } : said;
    const text = reading.text ?? `turn ${script.size}`;
    script.set(text, reading);
    return text;
  }

  async function say(said: Said | string, mode: 'consider' | 'listen' = 'consider') {
    const deliberation = await assistant[mode](memory, textOf(said));
    errands.push(...deliberation.errands);
    const result = await deliberation.conclude(deliberation.errands.map((e) => desk?.(e) ?? notice(e.type)));
    memory = JSON.parse(JSON.stringify(result.memory));
    return { ...result.turn, errands: deliberation.errands };
  }

  return {
    assistant,
    greeting: greeting.reply,
    errands,
    enquiries,
    briefs,
    say,
    textOf,
    memory: () => memory,
    announce(happened: Notice) {
      const announced = assistant.announce(memory, happened);
      memory = announced.memory;
      return announced.reply;
    },
  };
}

/** Plays some turns, and gives the conversation with the last of them. */
export async function after(turns: (Said | string)[], scenario?: Scenario) {
  const conversation = converse(scenario);
  const played = [];
  for (const said of turns) played.push(await conversation.say(said));
  const turn = played.at(-1);
  if (!turn) throw new Error('A conversation needs a turn');
  return { ...conversation, turn, played };
}
