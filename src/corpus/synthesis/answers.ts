import { z } from 'zod';
import { Text } from '../../contract/conversation.js';
import { EMOTIONS, GREETING } from '../../dialogue/labels.js';
import { Label, Words } from '../fedi/fields.js';
import type { Subject } from './subjects.js';

const ScriptFields = z.object({
  story: Text,
  turns: z.array(z.object({ role: z.enum(['user', 'system']), text: Text, scenario: z.int().nullish() })).min(2),
});
export type Script = z.infer<typeof ScriptFields>;

const Annotation = z.object({ intent: Label, emotion: Label, slots: z.record(z.string(), Words).default({}) });
export type Annotation = z.infer<typeof Annotation>;

export const scenariosAnswer = (count: number): z.ZodType<{ scenarios: string[] }> =>
  z.object({ scenarios: z.array(Text).length(count) });

function scriptFaults({ turns }: Script, scenarios: number): string[] {
  const faults: string[] = [];
  if (turns.length % 2 || turns.some(({ role }, at) => role !== (at % 2 ? 'system' : 'user'))) {
    faults.push('the roles have to take turns, the user first and the system last');
  }
  const reactedTo = turns.slice(0, -1).filter(({ role }) => role === 'system');
  for (let number = 1; number <= scenarios; number++) {
    if (!reactedTo.some(({ scenario }) => scenario === number)) {
      faults.push(`a system turn before the last one has to have "scenario": ${number}`);
    }
  }
  if (turns.filter(({ scenario }) => scenario).length > scenarios) {
    faults.push(`exactly ${scenarios} turns may have a "scenario"`);
  }
  return faults;
}

export const scriptAnswer = (scenarios: number): z.ZodType<Script> =>
  ScriptFields.superRefine((script, context) => {
    for (const message of scriptFaults(script, scenarios)) context.addIssue({ code: 'custom', message });
  });

function annotationFaults(
  { intent, emotion, slots }: Annotation,
  turn: Script['turns'][number],
  subject: Subject,
): string[] {
  const faults = Object.entries(slots).flatMap(([name, words]) => {
    if (!Object.hasOwn(subject.slots, name)) return `there is no slot named ${name}`;
    return turn.text.includes(words) ? [] : `"${words}" does not occur in its text`;
  });
  if (![subject.intent, GREETING].includes(intent))
    faults.push(`the intent has to be ${subject.intent} or ${GREETING}`);
  if (turn.role === 'user' && !EMOTIONS.some((label) => label === emotion))
    faults.push(`"${emotion}" is no listed emotion`);
  return faults;
}

export const annotationsAnswer = ({ turns }: Script, subject: Subject): z.ZodType<{ annotations: Annotation[] }> =>
  z.object({ annotations: z.array(Annotation).length(turns.length) }).superRefine(({ annotations }, context) => {
    if (annotations.length !== turns.length) return;
    for (const [at, turn] of turns.entries()) {
      for (const fault of annotationFaults(annotations[at] as Annotation, turn, subject)) {
        context.addIssue({ code: 'custom', message: `turn ${at + 1}: ${fault}` });
      }
    }
  });
