import type { Profile } from '../../contract/turn.js';
import type { Emotion } from '../../dialogue/labels.js';
import { isPuzzled } from '../../dialogue/policy/mood.js';
import type { Feedback } from '../../dialogue/utterance.js';
import type { Register, Wording } from './wording.js';

export interface Listener {
  profile: Profile;
  emotion: Emotion;
  feedback: Feedback | null;
  /** Has shown stress at some point of the conversation. */
  hurried: boolean;
}

const IMPATIENT: Emotion[] = ['anger', 'frustration'];

/** The middle of an age, which FEDI gives as a range such as "15 and 30". */
function ageOf({ age }: Profile): number | undefined {
  const bounds = String(age).match(/\d+/g)?.map(Number) ?? [];
  return bounds.length > 0 ? (Math.min(...bounds) + Math.max(...bounds)) / 2 : undefined;
}

function registerFor(profile: Profile, audiences: Wording['audiences']): Register {
  const age = ageOf(profile);
  if (age !== undefined && (age < audiences.childBelow || age >= audiences.elderlyFrom)) return 'plain';
  const styles = profile.language?.toLowerCase().split(/[^\p{L}-]+/u) ?? [];
  const registers = ['plain', 'formal', 'casual'] as const;
  return registers.find((register) => audiences[register].some((word) => styles.includes(word))) ?? 'usual';
}

/** The register of each draft. What the customer needs binds them all; otherwise the ranker gets a choice. */
export function registersFor({ profile, emotion, feedback, hurried }: Listener, { audiences }: Wording): Register[] {
  if (isPuzzled(emotion, feedback)) return ['plain', 'plain', 'plain', 'plain'];
  if (hurried) return ['brief', 'brief', 'brief', 'brief'];
  const register = registerFor(profile, audiences);
  if (register !== 'usual') return [register, register, register, register];
  return ['usual', 'usual', 'usual', IMPATIENT.includes(emotion) ? 'brief' : 'plain'];
}

/** The name to call a customer by: the whole of it when formal, else the first part. */
export function addressOf({ name }: Profile, register: Register): string | undefined {
  const [first, ...rest] = name?.split(/\s+/) ?? [];
  return register === 'formal' || (rest.length > 0 && first?.endsWith('.')) ? name : first;
}
