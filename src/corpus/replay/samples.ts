import { LIMITS } from '../../contract/limits.js';
import type { Prediction } from '../../contract/prediction.js';
import type { FediUtterance } from '../fedi/dialogue.js';
import type { Recording } from '../fedi/read-fedi.js';

export interface Switches {
  /** FEDI's ablations: signals that the replies may not use. */
  without?: Prediction['without'];
  /** A dialogue that has documents is answered from those alone. True by default. */
  ownDocuments?: boolean;
}

/** A recorded user turn: what to predict it from, and what was recorded around it. */
export interface Sample {
  /** Its place among the dialogue's utterances, from 1. */
  number: number;
  prediction: Prediction;
  user: FediUtterance;
  /** The kind of error that the user reacts to, if the recording names one. */
  error: string;
  /** The system's utterances up to the user's next. */
  replies: FediUtterance[];
}

function repliesAt(utterances: FediUtterance[], start: number): FediUtterance[] {
  const end = utterances.findIndex(({ role }, index) => index >= start && role === 'user');
  return utterances.slice(start, end < 0 ? undefined : end);
}

export function samplesOf(recording: Recording, { without, ownDocuments = true }: Switches): Sample[] {
  const { utterances, demographics: profile, flat } = recording;
  const documents = ownDocuments ? [...new Set(utterances.flatMap((utterance) => utterance.documents))] : [];
  const said = utterances.map(({ role, text }) => ({ role, text }));
  const samples = utterances.flatMap((user, index) => {
    if (user.role !== 'user') return [];
    const history = said.slice(Math.max(0, index - LIMITS.historyTurns), index);
    return {
      number: index + 1,
      prediction: { history, text: user.text, profile, without, documents },
      user,
      error: user.user_reaction_type && (utterances[index - 1]?.error_type || user.error_type),
      replies: repliesAt(utterances, index + 1),
    };
  });
  return flat ? samples.slice(-1) : samples;
}
