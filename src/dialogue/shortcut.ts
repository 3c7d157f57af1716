import { type Act, OUT_OF_SCOPE } from './labels.js';
import type { Reading, Utterance } from './utterance.js';

/** What a button means. Whatever it leaves out, the turn does not do. */
export interface Shortcut {
  /** Left out, the turn belongs to the topic in hand. */
  intent?: string;
  act?: Act;
  change?: string;
  value?: { slot: string; reading: Reading };
}

/** The utterance of a pressed button. Only the mood is still the model's. */
export function pressed(heard: Utterance, shortcut: Shortcut, topic: string | null): Utterance {
  const intent = shortcut.intent ?? topic ?? OUT_OF_SCOPE;
  const { value } = shortcut;
  return {
    ...heard,
    intent: { label: intent, confidence: 1 },
    runnerUp: { label: intent, confidence: 0 },
    also: null,
    act: { label: shortcut.act ?? 'inform', confidence: 1 },
    change: shortcut.change ?? null,
    mentions: value ? [{ slot: value.slot, text: heard.text, start: 0, readings: [value.reading] }] : [],
    questions: [],
    feedback: null,
  };
}
