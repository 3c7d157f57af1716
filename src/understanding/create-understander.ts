import type { Act, Emotion } from '../dialogue/labels.js';
import type { TaskShape } from '../dialogue/slot.js';
import type { Guess, Utterance } from '../dialogue/utterance.js';
import { createEmbedder } from '../inference/embedder.js';
import type { Inference } from '../inference/pool.js';
import { createEncoder } from './encoder.js';
import { interpretOwn, interpretShipped } from './interpret.js';
import { MentionReader } from './mentions.js';
import { learnOwnTasks } from './own-tasks.js';
import { feedbackOf, overallSatisfactionOf, satisfactionOf, unlessNone } from './signals.js';
import { warmUpReaders } from './slots/read-slot.js';
import { Tagger } from './tagging/tagger.js';
import type { Understander } from './understander.js';

export interface UnderstanderOptions {
  inference: Inference;
  models: string;
  tasks: TaskShape[];
  homeCountry: string;
  timeZone: string;
}

export async function createUnderstander(options: UnderstanderOptions): Promise<Understander> {
  const { inference, models, tasks, homeCountry, timeZone } = options;
  const encoder = createEncoder(inference, models);
  const shipped = tasks.filter(({ name }) => encoder.labels.heads.intent.includes(name));
  const own = tasks.filter((task) => !shipped.includes(task));
  const matchOwnTask = own.length > 0 && (await learnOwnTasks(createEmbedder(inference, models), tasks, own));
  const tagger = new Tagger(encoder.labels.tags, shipped);
  warmUpReaders(
    tasks.flatMap(({ slots }) => slots),
    { homeCountry, timeZone, now: new Date() },
  );

  return {
    async understand(text, context) {
      const { topic, system, now } = context;
      const seen = await encoder.perceive(text, context);
      const asked = context.asked ?? seen.asked;
      const anyTask = own.length > 0 && (own.some(({ name }) => name === topic) || asked.includes('task'));
      const spans = tagger.spansOf(text, seen, { topic, asked, anyTask });
      const turn = { text, seen, topic, asked, reader: new MentionReader(text, spans, { homeCountry, timeZone, now }) };
      const usual = interpretShipped(turn, shipped, tagger);
      const { mentions, ...intents } = matchOwnTask ? await interpretOwn(turn, usual, own, matchOwnTask) : usual;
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
        feedback: system ? feedbackOf(seen) : null,
        satisfaction: satisfactionOf(seen),
        overallSatisfaction: overallSatisfactionOf(seen),
      };
      return { utterance, recollection: { previous: text, mood: seen.mood } };
    },
  };
}
