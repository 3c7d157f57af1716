import { z } from 'zod';
import { REACTIONS } from '../../dialogue/labels.js';
import { type FediDialogue, type FediSpan, type FediUtterance, spanIn, utteranceOf } from './dialogue.js';
import { Demographics, Documents, Label, Span, Words } from './fields.js';

/** Cuts `<a> some words <b> more` into pairs of a marker and its words. */
function markedParts(text: string, marker: RegExp): [string, string][] {
  const [, ...pieces] = text.split(marker);
  return pieces.flatMap((name, at): [string, string][] => (at % 2 ? [] : [[name, pieces[at + 1]?.trim() ?? '']]));
}

const Context = z
  .union([z.string(), z.array(z.string()).transform((turns) => turns.join(' '))])
  .transform((text) =>
    markedParts(text, /<(user|system)>/)
      .filter(([, said]) => said)
      .map(([role, said]) => utteranceOf({ role: role as FediUtterance['role'], text: said })),
  )
  .refine((turns) => turns.at(-1)?.role === 'user', "expected turns marked <user> and <system>, the last a user's");

const Slots = z.union(
  [
    z.array(Span).transform((spans) => spans.map(({ span_type, span }): [string, string] => [span_type, span])),
    z.record(z.string(), Words).transform((slots) => Object.entries(slots)),
    z
      .string()
      .regex(/^\s*(?:<|$)/)
      .transform((text) => markedParts(text.replace(/<\/\w+>/g, ''), /<(\w+)>/)),
  ],
  'expected a list of spans, an object of names and words, or a text such as "<weight> 2 kg"',
);

const spansOf = (slots: [string, string][], text: string): FediSpan[] =>
  slots
    .map(([name, words]) => spanIn(text, Label.parse(name), words))
    .filter(({ span, span_character_start_position }) => span && span_character_start_position >= 0);

/** A training sample, as a dialogue in which only the last user turn and its reply have labels. */
export const FlatSample: z.ZodType<FediDialogue> = z
  .object({
    context: Context,
    intent: Label,
    slots: Slots.nullish(),
    target: Words,
    documents: Documents,
    // A persona that is free text has no fields to pass on.
    user_persona: z.preprocess((given) => (typeof given === 'string' ? null : given), Demographics),
    emotion: Label,
    user_reaction: Label,
  })
  .transform(({ context, intent, slots, target, documents, user_persona, emotion, user_reaction }) => {
    const { text } = context.at(-1) as FediUtterance;
    const reply = target.split('<system>').at(-1)?.trim() ?? '';
    const reaction = REACTIONS.find((label) => label === user_reaction) ?? '';
    const spans = spansOf(slots ?? [], text);
    return {
      utterances: [
        ...context.slice(0, -1),
        utteranceOf({ role: 'user', text, intent, emotion, slots: spans, user_reaction_type: reaction }),
        utteranceOf({ role: 'system', text: reply, intent, documents }),
      ],
      background_story: '',
      demographics: user_persona,
    };
  });
