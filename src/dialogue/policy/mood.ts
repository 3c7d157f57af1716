import type { Emotion } from '../labels.js';
import type { Feedback, Utterance } from '../utterance.js';
import { SURE_ENOUGH } from './confidence.js';

export const emotionOf = ({ emotion }: Utterance): Emotion =>
  emotion.confidence >= SURE_ENOUGH.toAnswerMood ? emotion.label : 'neutral';

export const isPuzzled = (emotion: Emotion, feedback: Feedback | null): boolean =>
  emotion === 'confusion' || feedback?.reaction === 'ask_for_clarification';

/** The turn reacts to an error, other than by passing over it. */
export const complains = ({ feedback }: Utterance): boolean =>
  feedback !== null && feedback.reaction !== 'ignore_and_continue';

/** The turn says that something is wrong. */
export const objects = ({ change, feedback }: Utterance): boolean =>
  change !== null || feedback?.reaction.startsWith('make_aware') === true;
