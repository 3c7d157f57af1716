export const SLOT_TYPES = [
  'place',
  'weight',
  'phone',
  'money',
  'number',
  'person',
  'email',
  'datetime',
  'code',
  'choice',
  'boolean',
  'text',
] as const;
export type SlotType = (typeof SLOT_TYPES)[number];

export interface ChoiceOption {
  value: string;
  /** How a reply or a button says it. */
  label: string;
  /** Other spellings. */
  aliases: string[];
}

/** What reading a slot's value needs to know of it. Limits on the value are the policy's to apply. */
export interface SlotShape {
  name: string;
  type: SlotType;
  options?: ChoiceOption[];
  /** The amounts on offer, which "the smallest" is one of. */
  limits?: { oneOf?: number[] };
}

/** What understanding needs to know of a task. */
export interface TaskShape {
  name: string;
  examples: string[];
  slots: SlotShape[];
}
