import type { Reaction, SystemError } from '../dialogue/labels.js';
import type { Feedback, Satisfaction } from '../dialogue/utterance.js';
import type { Perception, Ranking } from './encoder.js';

/** A conversation's rating is an average, which is seldom exactly 3. */
const NEUTRAL_BAND = 0.25;
/** Low, because the model doubts reactions in unfamiliar words. Its card gives the false alarms that this costs. */
const LEAST_FEEDBACK = 0.15;

const meanOf = (ratings: Ranking): number =>
  ratings.reduce((sum, { label, confidence }) => sum + Number(label) * confidence, 0);

export const unlessNone = ([{ label, confidence }]: Ranking): string | null =>
  label === 'none' || confidence < 0.5 ? null : label;

export function feedbackOf({ reaction, error }: Perception): Feedback | null {
  const reactions = reaction.filter(({ label }) => label !== 'none');
  const confidence = reactions.reduce((sum, guess) => sum + guess.confidence, 0);
  if (confidence < LEAST_FEEDBACK) return null;
  return { reaction: reactions[0]?.label as Reaction, error: error[0].label as SystemError, confidence };
}

export const satisfactionOf = ({ rating, level }: Perception): Satisfaction => ({
  score: meanOf(rating),
  level: level[0].label as Satisfaction['level'],
});

export function overallSatisfactionOf({ overall }: Perception): Satisfaction {
  const score = meanOf(overall);
  return { score, level: Math.abs(score - 3) <= NEUTRAL_BAND ? 'neutral' : score < 3 ? 'low' : 'high' };
}
