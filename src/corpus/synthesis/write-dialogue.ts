import { QUESTION } from '../../dialogue/labels.js';
import { type ErrorScenario, type FediDialogue, spanIn, utteranceOf } from '../fedi/dialogue.js';
import { type Annotation, annotationsAnswer, type Script, scenariosAnswer, scriptAnswer } from './answers.js';
import type { Ask } from './ask.js';
import type { Plan } from './plan.js';
import { annotationPrompt, revisionPrompt, scenarioPrompt, scriptPrompt } from './prompts.js';

async function writeScenarios(plan: Plan, ask: Ask): Promise<ErrorScenario[]> {
  if (plan.mishaps.length === 0) return [];
  const { scenarios } = await ask(scenarioPrompt(plan), scenariosAnswer(plan.mishaps.length));
  return plan.mishaps.map(({ error, reaction }, at) => ({
    scenario: scenarios[at] as string,
    error_type: error,
    user_reaction_type: reaction,
  }));
}

async function annotate(plan: Plan, script: Script, scenarios: ErrorScenario[], ask: Ask): Promise<FediDialogue> {
  const { annotations } = await ask(annotationPrompt(plan, script), annotationsAnswer(script, plan.subject));
  const scenarioAt = (at: number): ErrorScenario | undefined => scenarios[(script.turns[at]?.scenario ?? 0) - 1];
  const utterances = script.turns.map(({ role, text }, at) => {
    const { intent, emotion, slots } = annotations[at] as Annotation;
    return utteranceOf({
      role,
      text,
      intent,
      slots: Object.entries(slots).flatMap(([name, words]) => (words ? spanIn(text, name, words) : [])),
      emotion: role === 'user' ? emotion : '',
      error_type: scenarioAt(at)?.error_type ?? '',
      error_scenario: scenarioAt(at),
      user_reaction_type: scenarioAt(at - 1)?.user_reaction_type ?? '',
      documents: role === 'system' && intent === QUESTION ? plan.documents : [],
    });
  });
  return { utterances, background_story: script.story, demographics: plan.persona };
}

/** The dialogue with all its errors, then each version with one error fewer, down to none. */
export async function writeVersions(plan: Plan, ask: Ask): Promise<FediDialogue[]> {
  const all = await writeScenarios(plan, ask);
  const versions: FediDialogue[] = [];
  let script: Script | undefined;
  for (let errors = all.length; errors >= 0; errors--) {
    const scenarios = all.slice(0, errors);
    const prompt: string = script ? revisionPrompt(plan, script, scenarios) : scriptPrompt(plan, scenarios);
    script = await ask(prompt, scriptAnswer(errors));
    versions.push(await annotate(plan, script, scenarios, ask));
  }
  return versions;
}
