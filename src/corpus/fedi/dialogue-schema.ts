import { z } from 'zod';
import { type FediDialogue, type FediUtterance, spanIn } from './dialogue.js';
import { Demographics, Documents, Label, Said, Span, Words } from './fields.js';

const Speaker = z.enum(['user', 'system', 'agent'], 'expected a role of user or system, or a subject of user or agent');

/** A scenario that is only a description names no labels. */
const Scenario = z.preprocess(
  (given) => (typeof given === 'string' ? {} : (given ?? {})),
  z.object({ error_type: Label }),
);

const Utterance = z
  .object({
    role: Label,
    subject: Label,
    text: Said,
    intent: Label,
    slots: z.array(Span).nullish(),
    emotion: Label,
    error_type: Label,
    error_scenario: Scenario,
    user_reaction_type: Label,
    documents: Documents,
  })
  .transform(({ role, subject, slots, error_type, error_scenario, ...rest }, context): FediUtterance => {
    const speaker = Speaker.safeParse(role || subject);
    for (const { message } of speaker.error?.issues ?? []) context.addIssue({ code: 'custom', message });
    return {
      ...rest,
      role: speaker.data === 'user' ? 'user' : 'system',
      error_type: error_type || error_scenario.error_type,
      slots: (slots ?? [])
        .filter(({ span_type, span }) => span_type && span)
        .map((slot) => spanIn(rest.text, slot.span_type, slot.span, slot.span_character_start_position)),
    };
  });

export const Dialogue: z.ZodType<FediDialogue> = z.object({
  utterances: z.array(Utterance, 'expected a list of utterances, or a flat sample with a context'),
  background_story: Words,
  demographics: Demographics,
});
