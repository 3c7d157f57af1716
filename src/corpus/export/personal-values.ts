import type { Value } from '../../contract/turn.js';
import type { FindHosts } from '../../dialogue/errand.js';
import { QUESTION_SLOT } from '../../dialogue/labels.js';
import type { SlotType } from '../../dialogue/slot.js';
import { folded } from '../../dialogue/words.js';
import type { StoredConversation } from '../../store/export-queries.js';

export const NAME_WORD = /[\p{L}\p{M}]{2,}/gu;
const ROOM_SLOT = 'meeting_room_identifier';

/** `open` is free text that may hold anything; `public` is a value that tells nothing of a person. */
export type Kind = 'person' | 'phone' | 'email' | 'code' | 'open' | 'public';

export interface Setting {
  /** The types of the configured slots, by name. */
  slotTypes: ReadonlyMap<string, SlotType>;
  findHosts: FindHosts;
}

/** A slot that is no longer configured could have held anything, and so counts as personal. */
export function kindOf(slot: string, { slotTypes }: Setting): Kind {
  if (slot === QUESTION_SLOT) return 'open';
  if (slot === ROOM_SLOT) return 'public';
  const type = slotTypes.get(slot) ?? 'text';
  if (type === 'person' || type === 'phone' || type === 'email') return type;
  return type === 'code' || type === 'text' ? 'code' : 'public';
}

/** What one conversation reveals, to be replaced wherever else in it the same words occur. */
export interface PersonalValues {
  /** Each word of each name, folded. */
  nameWords: Set<string>;
  codes: string[];
}

function slotValuesOf({ messages }: StoredConversation): [string, Value][] {
  return messages.flatMap((message): [string, Value][] => {
    if (message.type !== 'turn' && message.type !== 'notice') return [];
    const { actions, reply } = message.type === 'turn' ? message.turn : message;
    const given = message.type === 'turn' ? message.turn.slots : [];
    const held = message.type === 'turn' ? message.turn.state.slots : {};
    return [
      ...given.map(({ name, value }): [string, Value] => [name, value]),
      ...[held, reply.provides, ...actions.map(({ slots }) => slots)].flatMap((slots) => Object.entries(slots)),
    ];
  });
}

export function personalValuesOf(conversation: StoredConversation, setting: Setting): PersonalValues {
  const { profile, messages } = conversation;
  const values = slotValuesOf(conversation);
  const ofKind = (kind: Kind, slots: [string, Value][]): string[] => [
    ...new Set(slots.filter(([slot]) => kindOf(slot, setting) === kind).map(([, value]) => String(value))),
  ];
  const people = ofKind('person', values);
  // A reply that asks which host is meant names people whom the customer did not.
  const hosts = [...people, ...ofKind('email', values)].flatMap((words) => setting.findHosts(words));
  const clerks = messages.flatMap((message) => ('clerk' in message ? message.clerk : []));
  const names = [profile.name ?? '', ...people, ...hosts, ...clerks].join(' ');

  const given = messages.flatMap((message) => (message.type === 'turn' ? message.turn.slots : []));
  const wordings = given.flatMap(({ name, text, value }) => [text, value].map((each): [string, Value] => [name, each]));
  return { nameWords: new Set(names.match(NAME_WORD)?.map(folded)), codes: ofKind('code', wordings) };
}
