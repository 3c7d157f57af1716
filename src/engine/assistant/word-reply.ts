import type { Action, Reply } from '../../contract/turn.js';
import { allValues, displayedValues } from '../../dialogue/belief.js';
import type { Notice } from '../../dialogue/errand.js';
import { emotionOf } from '../../dialogue/policy/mood.js';
import { type Decision, hasSaid } from '../../dialogue/policy/step.js';
import { asksOf } from '../../dialogue/prompt.js';
import type { Utterance } from '../../dialogue/utterance.js';
import { type Panel, personButton, serviceButtons, shownButtons } from '../../response/composer/buttons.js';
import { compose } from '../../response/composer/compose.js';
import { oneOf, uncapitalised } from '../../response/composer/template.js';
import type { ReplyBrief } from '../../response/responder.js';
import { type Memory, repliesOf, turnsOf } from './memory.js';
import { offeredIn, type Stages } from './stages.js';

export const panelOf = ({ tasks, wording }: Stages, memory: Memory): Panel => ({
  belief: memory.belief,
  tasks,
  wording,
  offered: offeredIn(memory, tasks),
});

export const actionsOf = (notices: Notice[]): Action[] => notices.flatMap(({ actions }) => actions);

/** Has the composer word a decision, and lists what any other source of replies must keep to. */
export function briefOf(
  stages: Stages,
  memory: Memory,
  decision: Decision,
  notices: Notice[],
  utterance?: Utterance,
): ReplyBrief {
  const { tasks, wording } = stages;
  const { belief, statements, provides, evidence } = decision;
  const { profile } = memory;
  const emotion = utterance ? emotionOf(utterance) : 'neutral';
  const feedback = utterance?.feedback ?? null;
  const listener = { profile, emotion, feedback, hurried: belief.acknowledged.includes('stressed') };
  const services = oneOf(serviceButtons(panelOf(stages, memory)).map(({ text }) => uncapitalised(text)));
  const { drafts, questions } = compose(
    { statements, listener, earlier: repliesOf(memory), turn: memory.replies },
    { wording, tasks, belief, services },
  );

  const known = [...new Set([...Object.values(displayedValues(allValues(belief))), ...Object.values(provides)])];
  const vouchedFor = statements.flatMap((statement) => ('text' in statement ? [statement.text] : []));
  const mustState = [...new Set([...known, ...vouchedFor])].filter((value) => drafts.every((d) => d.includes(value)));
  return {
    drafts,
    asks: asksOf(belief, tasks).map((name) => ({ name, wordings: questions })),
    mustState,
    mayState: known.filter((value) => !mustState.includes(value)),
    actions: actionsOf(notices),
    evidence,
    history: turnsOf(memory.history),
    profile,
    emotion,
    feedback,
    urgent: notices.length > 0,
  };
}

export function replyOf(stages: Stages, memory: Memory, decision: Decision, notices: Notice[], text: string): Reply {
  const { belief, statements, provides } = decision;
  const person = hasSaid(decision, 'personAvailable', 'hint') ? [personButton(stages.wording)] : [];
  const buttons = [...shownButtons(panelOf(stages, { ...memory, belief })), ...person];
  const sources = new Set(statements.flatMap((statement) => ('say' in statement && statement.fill?.source) || []));
  const notice = notices.at(-1)?.kind;
  return {
    text,
    asks: asksOf(belief, stages.tasks),
    provides,
    quickReplies: buttons.map((button) => button.text),
    ...(notice && { notice }),
    ...(sources.size > 0 && { sources: [...sources] }),
  };
}
