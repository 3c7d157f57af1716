import { EMOTIONS, GREETING, type Reaction, type SystemError } from '../../dialogue/labels.js';
import type { ErrorScenario } from '../fedi/dialogue.js';
import type { Script } from './answers.js';
import type { Plan } from './plan.js';

const ERRORS: Record<SystemError, string> = {
  ignore_question: 'leaves a question unanswered',
  ignore_request: 'does not act on a request',
  ignore_expectation: 'does only part of what was asked',
  attribute_error: 'gets a value wrong',
  factually_incorrect: 'states something false',
  topic_transition_error: 'jumps to another topic',
  conversationality: 'repeats or contradicts itself',
  unclear_intention: 'pursues the wrong goal',
  lack_of_sociality: 'is rude',
};

const REACTIONS: Record<Reaction, string> = {
  ignore_and_continue: 'moves on regardless',
  repeat_or_rephrase: 'says the same again, perhaps in other words',
  make_aware_with_correction: 'objects and gives what is right',
  make_aware_without_correction: 'objects without saying what is right',
  ask_for_clarification: 'asks what was meant',
};

const SCRIPT_FORM = `Answer with JSON alone, in this form:
{"story": "why the customer has come", "turns": [{"role": "user", "text": "..."}, {"role": "system", "text": "..."}]}
The roles take turns, the user first and the system last.`;

const numbered = (lines: string[]): string => lines.map((line, at) => `${at + 1}. ${line}`).join('\n');

const paragraphs = (...parts: string[]): string => parts.filter(Boolean).join('\n\n');

const situation = ({ subject, persona, documents }: Plan): string =>
  paragraphs(
    `A customer (the user) talks to the assistant (the system) of a self-service kiosk.\n${subject.description}`,
    `The customer: ${JSON.stringify(persona)}. "language" is the way in which the customer writes.`,
    ...documents.map((text) => `The document:\n${text}`),
  );

export const scenarioPrompt = (plan: Plan): string =>
  paragraphs(
    situation(plan),
    'Describe each of these mishaps as it could happen in their conversation, in two sentences with concrete details.',
    numbered(
      plan.mishaps.map(({ error, reaction }) => `The assistant ${ERRORS[error]}. The customer ${REACTIONS[reaction]}.`),
    ),
    'Answer with JSON alone, one text for each mishap: {"scenarios": ["..."]}',
  );

const mishapRules = (scenarios: ErrorScenario[]): string =>
  scenarios.length === 0
    ? 'The assistant makes no mistake.'
    : `The assistant makes these mistakes and no others. The customer reacts to each in the very next turn.
Add "scenario" with the mistake's number to the system turn that makes it: {"role": "system", "text": "...", "scenario": 1}
${numbered(scenarios.map(({ scenario }) => scenario))}`;

export const scriptPrompt = (plan: Plan, scenarios: ErrorScenario[]): string =>
  paragraphs(
    situation(plan),
    'Write their conversation, in 8 to 20 turns. Let the customer show feelings, and give details a few at a time.',
    mishapRules(scenarios),
    SCRIPT_FORM,
  );

export const revisionPrompt = (plan: Plan, script: Script, scenarios: ErrorScenario[]): string =>
  paragraphs(
    situation(plan),
    JSON.stringify(script),
    `Revise this conversation: in the turn with "scenario": ${scenarios.length + 1} the assistant now answers well.
Remove the customer's reaction to that mistake and the apology. Keep every other turn as it is.`,
    mishapRules(scenarios),
    SCRIPT_FORM,
  );

export const annotationPrompt = ({ subject }: Plan, { turns }: Script): string =>
  paragraphs(
    'Annotate each turn of this conversation.',
    numbered(turns.map(({ role, text }) => `${role}: ${text}`)),
    `"intent" is ${GREETING} for hello, thanks or goodbye with no request, and otherwise ${subject.intent}.
"emotion" is for user turns, and is one of ${EMOTIONS.join(', ')}.
"slots" has the values that the turn itself states, each in words copied exactly from it. The slots are:
${JSON.stringify(subject.slots)}`,
    `Answer with JSON alone, one entry for each of the ${turns.length} turns:
{"annotations": [{"intent": "...", "emotion": "...", "slots": {"name of a slot": "its words"}}]}`,
  );
