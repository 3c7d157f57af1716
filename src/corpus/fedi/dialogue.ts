import type { Profile, Value } from '../../contract/turn.js';

/** Words of an utterance that give a slot. */
export interface FediSpan {
  span_type: string;
  span: string;
  /** -1 for words that are not in the text. */
  span_character_start_position: number;
  /** The canonical value, which FEDI itself does not give. */
  value?: Value;
}

export interface ErrorScenario {
  scenario: string;
  error_type: string;
  user_reaction_type: string;
}

/** A label that does not apply, or is not known, is empty. */
export interface FediUtterance {
  role: 'user' | 'system';
  text: string;
  intent: string;
  slots: FediSpan[];
  emotion: string;
  error_type: string;
  error_scenario?: ErrorScenario;
  user_reaction_type: string;
  documents: string[];
}

export interface FediDialogue {
  utterances: FediUtterance[];
  background_story: string;
  demographics: Profile;
}

/** A dialogue as we write it to a file. */
export interface FediEntry {
  filename: string;
  provenance: { labels: 'model-labelled'; model: string };
  dialogue: FediDialogue;
}

export const utteranceOf = (given: Pick<FediUtterance, 'role' | 'text'> & Partial<FediUtterance>): FediUtterance => ({
  intent: '',
  slots: [],
  emotion: '',
  error_type: '',
  user_reaction_type: '',
  documents: [],
  ...given,
});

/** The span of `words` in `text`. The stated start counts only if the words are really there. */
export function spanIn(text: string, name: string, words: string, start: number = -1): FediSpan {
  const position = start >= 0 && text.startsWith(words, start) ? start : text.indexOf(words);
  return { span_type: name, span: words, span_character_start_position: position };
}
