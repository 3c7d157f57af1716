import { join } from 'node:path';
import { z } from 'zod';
import { BUTTONS, type Wording } from '../response/composer/wording.js';
import { checkPhrases, PhraseKeySchema, PhraseSchema, Text } from './phrase-schema.js';
import { readYaml } from './read-yaml.js';

const Styles = z.array(Text.toLowerCase());

const WordingFile = z
  .strictObject({
    audiences: z.strictObject({
      childBelow: z.number().min(0),
      elderlyFrom: z.number().min(0),
      plain: Styles,
      formal: Styles,
      casual: Styles,
    }),
    buttons: z
      .record(z.enum(BUTTONS), Text)
      .refine(({ change }) => change.includes('{label}'), { path: ['change'], message: 'has to hold {label}' }),
    phrases: z.record(PhraseKeySchema, PhraseSchema),
  })
  .superRefine(({ phrases }, context) => checkPhrases(phrases, [], ['phrases'], context));

export const loadWording = (configFolder: string): Wording => readYaml(join(configFolder, 'wording.yaml'), WordingFile);
