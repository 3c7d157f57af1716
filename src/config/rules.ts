import { join } from 'node:path';
import { z } from 'zod';
import { Text } from './phrase-schema.js';
import { readYaml } from './read-yaml.js';

const Country = z.string().regex(/^[A-Z]{2}$/, 'expected a two-letter country code in capitals, such as IT');

// YAML reads 896 as a number, though it is a name here.
const Name = z.preprocess((given) => (typeof given === 'number' ? String(given) : given), Text);

export const Option = z.preprocess(
  (given) => (typeof given === 'object' ? given : { value: given }),
  z
    .strictObject({ value: Name, label: Name.optional(), aliases: z.array(Name).default([]) })
    .transform(({ value, label = value, aliases }) => ({ value, label, aliases })),
);

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const RulesFile = z.strictObject({
  homeCountry: Country,
  timeZone: Text.refine(isTimeZone, 'expected a time zone such as Europe/Rome'),
  parcel: z.strictObject({
    boxes: z.array(z.strictObject({ name: Text, maxKg: z.number().positive(), description: Text })).min(1),
    zones: z.array(z.strictObject({ name: Text, time: Text, countries: z.array(Country) })),
    elsewhere: z.strictObject({ name: Text, time: Text }),
    procedure: z.strictObject({ withBox: Text, ownBox: Text }),
  }),
  billTypes: z.array(Option).default([]),
});
export type Rules = z.output<typeof RulesFile>;

export const loadRules = (configFolder: string): Rules => readYaml(join(configFolder, 'rules.yaml'), RulesFile);
