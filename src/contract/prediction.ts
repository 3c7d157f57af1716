import { z } from 'zod';
import { Text } from './conversation.js';
import { LIMITS } from './limits.js';
import { Profile, Scores } from './turn.js';

const EarlierText = z.string().max(LIMITS.historyTextLength);

export const Prediction = z.object({
  history: z.array(z.object({ role: z.enum(['user', 'system']), text: EarlierText })).max(LIMITS.historyTurns),
  text: Text,
  profile: Profile.optional(),
  without: z
    .array(z.enum(['emotion', 'demographics', 'feedback']))
    .optional()
    .describe('Signals that the reply may not use'),
  documents: z
    .array(z.string())
    .max(LIMITS.documents)
    .refine(
      (texts) => texts.join('').length <= LIMITS.documentCharacters,
      `Expected at most ${LIMITS.documentCharacters} characters in all`,
    )
    .optional()
    .describe("Texts to answer from, in place of the server's documents"),
});
export type Prediction = z.infer<typeof Prediction>;

export const RankRequest = z.object({
  context: z.array(EarlierText).max(LIMITS.historyTurns),
  candidates: z.array(Text).max(LIMITS.candidates),
});

export const Ranking = z.object({ scores: z.array(Scores).describe('In the order of the candidates') });
