import { type Act, type Emotion, OUT_OF_SCOPE } from '../dialogue/labels.js';
import type { SlotType, TaskShape } from '../dialogue/slot.js';
import type { Guess, Mention, Utterance } from '../dialogue/utterance.js';
import { createEmbedder } from '../inference/embedder.js';
import type { Inference } from '../inference/pool.js';
import { createEncoder, type Perception } from './encoder.js';
import { MentionReader } from './mentions.js';
import { learnOwnTasks } from './own-tasks.js';
import { feedbackOf, overallSatisfactionOf, satisfactionOf } from './signals.js';
import { loadGazetteer } from './slots/gazetteer.js';
import type { Understander, UnderstandingContext } from './understander.js';

export interface UnderstanderOptions {
  inference: Inference;
  models: string;
  tasks: TaskShape[];
  homeCountry: string;
  timeZone: string;
}

/** Acts that leave room for the words to be an answer. The rest are repairs, whatever values they seem to hold. */
const ANSWERING_ACTS: ReadonlySet<string> = new Set<Act>(['inform', 'affirm', 'deny']);
const SURE = 0.85;

const unlessNone = ([{ label, confidence }]: readonly [Guess, ...Guess[]]): string | null =>
  label === 'none' || confidence < 0.5 ? null : label;

export async function createUnderstander(options: UnderstanderOptions): Promise<Understander> {
  const { inference, models, tasks, homeCountry, timeZone } = options;
  const encoder = createEncoder(inference, models);
  const isKnown = (task: TaskShape): boolean => encoder.labels.heads.intent.includes(task.name);
  const knownSlots = tasks.filter(isKnown).flatMap((task) => task.slots);
  const ownTasks = tasks.filter((task) => !isKnown(task));
  const matchOwnTask = await learnOwnTasks(createEmbedder(inference, models), tasks, ownTasks);
  const taggedNames = new Set(encoder.labels.tags.map((tag) => tag.split('=')[0]));
  const taggedSlots = knownSlots.filter((slot) => taggedNames.has(slot.name));
  const typeOfTag = (tag: string): SlotType | undefined => taggedSlots.find((slot) => slot.name === tag)?.type;
  loadGazetteer();

  function knownMentions(reader: MentionReader, { act, intent }: Perception, asked: string[]): Mention[] {
    const mentions = taggedSlots.flatMap((slot) => reader.tagged(slot));
    const mayAnswer = act[0].label === 'inform' || act[0].confidence < SURE;
    const unanswered = knownSlots.filter(
      ({ name }) => mayAnswer && asked.includes(name) && !mentions.some(({ slot }) => slot === name),
    );
    // A slot that an operator has added to a shipped task has no tag, so it is found as in a task of their own.
    const added = tasks
      .find((task) => task.name === intent[0].label)
      ?.slots.filter(({ name }) => !taggedNames.has(name));
    const addedAndAsked = (added ?? []).filter(({ name }) => mayAnswer && asked.includes(name));
    if (addedAndAsked.length > 0) return reader.forOwnTask(addedAndAsked, asked, typeOfTag);
    return [...mentions, ...unanswered.flatMap((slot) => reader.bareAnswer(slot))];
  }

  async function intentAndMentions(
    text: string,
    seen: Perception,
    context: UnderstandingContext,
    asked: string[],
  ): Promise<Pick<Utterance, 'intent' | 'runnerUp' | 'mentions'>> {
    const [intent, runnerUp] = seen.intent;
    const act = seen.act[0].label;
    const reader = new MentionReader(text, seen.spans, { homeCountry, timeZone, now: context.now });
    const mentions = knownMentions(reader, seen, asked);
    if (ownTasks.length === 0) return { intent, runnerUp, mentions };

    const inHand = ownTasks.find((task) => task.name === context.topic);
    const mentionsFor = (task: TaskShape): Mention[] =>
      ANSWERING_ACTS.has(act) ? reader.forOwnTask(task.slots, act === 'inform' ? asked : [], typeOfTag) : [];
    const answers =
      inHand && asked.some((name) => name !== 'task') && seen.questions.length === 0 ? mentionsFor(inHand) : [];
    const switches = intent.label !== OUT_OF_SCOPE && intent.confidence >= SURE && seen.spans.length === 0;
    if (inHand && answers.length > 0 && !switches) {
      return { intent: { label: inHand.name, confidence: 1 }, runnerUp: intent, mentions: answers };
    }

    const answersKnown = intent.label === context.topic && mentions.some(({ slot }) => asked.includes(slot));
    const match = act === 'inform' && !answersKnown ? await matchOwnTask(text, intent) : undefined;
    if (match) {
      const { task, confidence } = match;
      return {
        intent: { label: task.name, confidence },
        runnerUp: { ...intent, confidence: 1 - confidence },
        mentions: mentionsFor(task),
      };
    }
    // To the model, a turn inside a task that it does not know is out of scope.
    const repairs = act !== 'small_talk' && (act !== 'inform' || feedbackOf(seen) || unlessNone(seen.change));
    if (inHand && intent.label === OUT_OF_SCOPE && repairs) {
      return { intent: { ...intent, label: inHand.name }, runnerUp, mentions: [] };
    }
    return { intent, runnerUp, mentions };
  }

  return {
    async understand(text, context) {
      const seen = await encoder.perceive(text, context);
      const asked = context.asked ?? seen.asked;
      const { mentions, ...intents } = await intentAndMentions(text, seen, context, asked);
      const utterance: Utterance = {
        text,
        ...intents,
        also: unlessNone(seen.also),
        act: seen.act[0] as Guess<Act>,
        change: unlessNone(seen.change),
        mentions: mentions.sort((a, b) => a.start - b.start),
        questions: seen.questions,
        asked,
        emotion: seen.emotion[0] as Guess<Emotion>,
        feedback: context.system ? feedbackOf(seen) : null,
        satisfaction: satisfactionOf(seen),
        overallSatisfaction: overallSatisfactionOf(seen),
      };
      return { utterance, recollection: { previous: text, mood: seen.mood } };
    },
  };
}
