import { createHash } from 'node:crypto';
import type { Profile } from '../../contract/turn.js';
import { REACTIONS, type Reaction, SYSTEM_ERRORS, type SystemError } from '../../dialogue/labels.js';
import type { Subject } from './subjects.js';

const FIRST_NAMES = {
  female: ['Amara', 'Chiara', 'Dilek', 'Ingrid', 'Leila', 'Mei', 'Oksana', 'Priya', 'Rosa', 'Siobhan'],
  male: ['Anselm', 'Davide', 'Emeka', 'Hiro', 'Jonas', 'Karim', 'Mateo', 'Radu', 'Sanjay', 'Tom'],
};
const SURNAMES = ['Abara', 'Costa', 'Demir', 'Fontana', 'Haddad', 'Kowal', 'Lindqvist', 'Nair', 'Ortega', 'Tanaka'];
const AGES = ['18 and 25', '25 and 35', '35 and 45', '45 and 60', '60 and 75', '75 and 90'];
const JOBS = ['nurse', 'farmer', 'student', 'lawyer', 'cook', 'bus driver', 'teacher', 'plumber', 'shopkeeper'];
const STYLES = ['formal', 'casual', 'terse', 'chatty', 'slang', 'hurried, with typos', 'a learner of English'];

export interface Mishap {
  error: SystemError;
  reaction: Reaction;
}

/** Everything about a dialogue that is drawn by lot. */
export interface Plan {
  subject: Subject;
  persona: Profile;
  documents: string[];
  mishaps: Mishap[];
}

/** The plan follows from the seed and the index alone, so a resumed run makes the dialogues that were still to come. */
export function planOf(subjects: Subject[], errors: number, seed: number, index: number): Plan {
  function draw<Item>(what: string, items: readonly Item[]): Item {
    const lot = createHash('sha256').update(`${seed} ${index} ${what}`).digest().readUInt32BE();
    return items[lot % items.length] as Item;
  }
  const subject = subjects[index % subjects.length] as Subject;
  const gender = draw('gender', ['female', 'male'] as const);
  const name = `${draw('name', FIRST_NAMES[gender])} ${draw('surname', SURNAMES)}`;
  return {
    subject,
    persona: { name, gender, age: draw('age', AGES), job: draw('job', JOBS), language: draw('style', STYLES) },
    documents: subject.excerpts.length > 0 ? [draw('excerpt', subject.excerpts)] : [],
    mishaps: Array.from({ length: errors }, (_, at) => ({
      error: draw(`error ${at}`, SYSTEM_ERRORS),
      reaction: draw(`reaction ${at}`, REACTIONS),
    })),
  };
}
