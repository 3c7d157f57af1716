import type { VNode } from 'preact';
import type { Turn } from '../../../contract/turn.js';
import { words } from '../../shared/format.js';

const TONES = { low: 'bad', neutral: '', high: 'good' };

/** How the customer seemed in one turn. */
export function Signals({ turn: { intent, emotion, satisfaction, feedback } }: { turn: Turn }): VNode {
  return (
    <p class="tags">
      <span class="tag">{words(intent)}</span>
      {emotion.label !== 'neutral' && <span class="tag warm">{words(emotion.label)}</span>}
      <span class={`tag ${TONES[satisfaction.level]}`}>Satisfaction {satisfaction.score.toFixed(1)}</span>
      {feedback && <span class="tag bad">{words(feedback.error)}</span>}
    </p>
  );
}
