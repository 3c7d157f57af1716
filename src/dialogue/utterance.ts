import type { Act, Emotion, Reaction, SystemError, Value } from './labels.js';

export interface Guess<Label extends string = string> {
  label: Label;
  confidence: number;
}

/** One way to read some words as a slot's value. */
export interface Reading {
  value: Value;
  /** How a reply says it: "Lyon, France" for `FR`. */
  display: string;
}

/** Words of the utterance that give a slot. */
export interface Mention {
  slot: string;
  text: string;
  start: number;
  /** None when the words are no valid value; several, likeliest first, when the customer has to choose. */
  readings: Reading[];
}

export interface Feedback {
  reaction: Reaction;
  error: SystemError;
  confidence: number;
}

export interface Satisfaction {
  /** From 1 to 5. */
  score: number;
  level: 'low' | 'neutral' | 'high';
}

/** A customer's turn as understood: all that the dialogue core knows of it. */
export interface Utterance {
  text: string;
  intent: Guess;
  /** The next likeliest intent. */
  runnerUp: Guess;
  /** A second request in the same turn. */
  also: string | null;
  act: Guess<Act>;
  /** A slot named as wrong, with no new value. */
  change: string | null;
  mentions: Mention[];
  /** The questions in the text, without the story around them. */
  questions: { text: string; start: number }[];
  /** What the system's last words waited for: slot names, `confirm` or `task`. */
  asked: string[];
  emotion: Guess<Emotion>;
  feedback: Feedback | null;
  satisfaction: Satisfaction;
  /** How the whole conversation has gone so far. */
  overallSatisfaction: Satisfaction;
}
