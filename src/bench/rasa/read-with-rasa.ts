// Rasa's reading of a message, with the context that its forms would add.
import type { FoundSpan } from '../../corpus/replay/spans.js';
import { GREETING, OUT_OF_SCOPE, QUESTION } from '../../dialogue/labels.js';
import type { Task } from '../../dialogue/task.js';
import type { Api } from '../load/api.js';
import type { Read } from './accuracy.js';
import { askedBoolean, rasaIntentOf, tagOfEntity, taskInHand, YES_OR_NO } from './nlu.js';
import { slotOfTag, textOf, type WrittenTurn } from './written-turns.js';

interface Parse {
  intent_ranking: { name: string }[];
  entities: { entity: string; start: number; end: number }[];
}

const INTENT_OF_ACT: Record<string, string> = {
  hello: GREETING,
  thanks: GREETING,
  goodbye: GREETING,
  small_talk: OUT_OF_SCOPE,
  check_out: 'building_access',
};

/** The label that Rasa was taught for such a turn is always right. Any other act means the task in hand. */
function intentInContext(guess: string, turn: WrittenTurn, tasks: Task[]): string {
  if (guess === rasaIntentOf(turn, tasks)) return turn.intent;
  const standsAlone = [GREETING, OUT_OF_SCOPE, QUESTION, ...tasks.map(({ name }) => name)].includes(guess);
  return standsAlone ? guess : (INTENT_OF_ACT[guess] ?? taskInHand(turn, tasks) ?? OUT_OF_SCOPE);
}

/** The only name or address in an answer belongs to the slot that was asked for, unless Rasa's own tag is right. */
function spansInContext(spans: FoundSpan[], { asks, pieces }: WrittenTurn, tasks: Task[]): FoundSpan[] {
  const slots = tasks.flatMap((task) => task.slots);
  const typeOf = (name: string): string | undefined => slots.find((slot) => slot.name === name)?.type;
  return spans.map((span) => {
    const type = typeOf(span.name);
    const asked = asks.find((name) => typeOf(name) === type);
    const isAlone = spans.filter(({ name }) => typeOf(name) === type).length === 1;
    const isRight = pieces.some(({ tag }) => tag === span.name);
    return asked && (type === 'person' || type === 'email') && isAlone && !isRight ? { ...span, name: asked } : span;
  });
}

/** A yes or no fills the slot that asked for one. The right act gets the right value, however the question was put. */
function withYesOrNo(spans: FoundSpan[], guess: string, turn: WrittenTurn, tasks: Task[]): FoundSpan[] {
  const slot = askedBoolean(turn, tasks);
  if (!slot || !YES_OR_NO.includes(guess)) return spans;
  const marked = turn.pieces.find(({ tag }) => tag && slotOfTag(tag) === slot)?.tag;
  const name = marked && guess === turn.act ? marked : `${slot}=${guess === 'affirm'}`;
  const text = textOf(turn);
  return [...spans.filter((span) => slotOfTag(span.name) !== slot), { name, text, start: 0, value: text }];
}

export const readWithRasa =
  (api: Api, tasks: Task[]): Read =>
  async (turn) => {
    const parse = await api.post<Parse>('/model/parse', { body: { text: textOf(turn) } });
    // We are scored on our best guess however unsure, so Rasa is too.
    const guess = parse.intent_ranking.find(({ name }) => name !== 'nlu_fallback')?.name ?? OUT_OF_SCOPE;
    const characters = [...textOf(turn)];
    const spans = parse.entities.map(({ entity, start, end }) => {
      const text = characters.slice(start, end).join('');
      return { name: tagOfEntity(entity), text, start: characters.slice(0, start).join('').length, value: text };
    });
    return {
      intent: intentInContext(guess, turn, tasks),
      spans: withYesOrNo(spansInContext(spans, turn, tasks), guess, turn, tasks),
    };
  };
