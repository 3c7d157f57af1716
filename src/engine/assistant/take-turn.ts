import type { Notice } from '../../dialogue/errand.js';
import { decide, type Lookup, track } from '../../dialogue/policy/policy.js';
import { queryOf } from '../../dialogue/policy/questions.js';
import { settle } from '../../dialogue/policy/settle.js';
import { emptyDecision, errandsOf, hasSaid, type Setting, type Step } from '../../dialogue/policy/step.js';
import type { Utterance } from '../../dialogue/utterance.js';
import { maskCardNumbers } from '../../understanding/card-numbers.js';
import type { Deliberation, PredictRequest } from '../assistant.js';
import { lookUp } from './look-up.js';
import { emptyMemory, interrupted, type Memory, remember, repliesOf } from './memory.js';
import { type ReadTurn, readTurn, understand } from './read-turn.js';
import { reportOf } from './report-turn.js';
import { offeredIn, type Stages } from './stages.js';
import { startStopwatch } from './stopwatch.js';
import { actionsOf, briefOf, panelOf, replyOf } from './word-reply.js';

interface TurnOptions {
  /** The last reply was this assistant's own, so what it asked is known. */
  ourReply: boolean;
  without?: PredictRequest['without'];
}

export const settingOf = ({ tasks, findHosts }: Stages, memory: Memory): Setting => ({
  tasks,
  findHosts,
  offered: offeredIn(memory, tasks),
});

const ablated = (utterance: Utterance, without: PredictRequest['without'] = []): Utterance => ({
  ...utterance,
  ...(without.includes('emotion') && { emotion: { label: 'neutral', confidence: 1 } }),
  ...(without.includes('feedback') && { feedback: null }),
});

/** Runs one turn up to its errands. The rest follows once the desk has done them. */
export async function takeTurn(
  stages: Stages,
  memory: Memory,
  text: string,
  options: TurnOptions,
): Promise<Deliberation> {
  const watch = startStopwatch();
  const setting = settingOf(stages, memory);

  async function follow(turn: ReadTurn): Promise<{ turn: ReadTurn; step: Step; lookup?: Lookup }> {
    const step = track(turn.belief, ablated(turn.utterance, options.without), setting, turn.cues);
    const query = queryOf(step);
    watch.lap('track');
    const lookup = turn.taught ? { text: turn.taught } : query && (await lookUp(stages, memory, step, query));
    watch.lap('retrieve');
    const answered = lookup && ('text' in lookup || lookup.finding?.kind !== 'none');
    return turn.lastResort && !answered ? follow(turn.lastResort) : { turn, step, lookup };
  }

  const read = await readTurn(stages, memory, text, options.ourReply);
  watch.lap('understand');
  const { turn, step, lookup } = await follow(read);
  const { utterance, recollection } = turn;
  const decided = decide(step, lookup);
  watch.lap('decide');

  const enquiry = lookup !== undefined && 'query' in lookup && !decided.unanswered;
  const heard = remember({ ...memory, recollection }, { role: 'user', text: utterance.text, enquiry });

  async function conclude(notices: Notice[]): ReturnType<Deliberation['conclude']> {
    const rest = startStopwatch(watch.laps);
    const decision = settle(decided, notices, setting);
    const after = { ...heard, belief: decision.belief };
    const brief = briefOf(stages, after, decision, notices, step.utterance);
    rest.lap('compose');
    const candidates = await stages.responder.choose(brief);
    rest.lap('rank');

    const reply = replyOf(stages, after, decision, notices, candidates[0]?.text ?? '');
    const understood = { ...utterance, mentions: step.utterance.mentions };
    const report = reportOf(understood, decision, panelOf(stages, after));
    // A reply that is said again is remembered without its opener, so that openers do not pile up.
    const said = (hasSaid(decision, 'repeat') && repliesOf(memory).at(-1)) || reply.text;
    return {
      turn: { ...report, reply, actions: actionsOf(notices), candidates, timings: rest.laps },
      memory: remember(after, { role: 'system', text: said }),
    };
  }
  return { errands: errandsOf(decided), conclude };
}

/** Reads a turn that is meant for a clerk. */
export async function overhear(stages: Stages, memory: Memory, text: string): Promise<Deliberation> {
  const watch = startStopwatch();
  const silent = interrupted(memory);
  const { utterance, recollection } = await understand(stages, silent, text, true);
  watch.lap('understand');
  const report = reportOf(utterance, emptyDecision(silent.belief, utterance.intent.label), panelOf(stages, silent));
  const reply = { text: '', asks: [], provides: {}, quickReplies: [] };
  const result = {
    turn: { ...report, reply, actions: [], candidates: [], timings: watch.laps },
    memory: remember({ ...silent, recollection }, { role: 'user', text: utterance.text }),
  };
  return { errands: [], conclude: async () => result };
}

/** Rebuilds the memory of a recorded conversation. Nothing is looked up, worded or done for its turns. */
export async function recall(stages: Stages, { history, profile = {}, without }: PredictRequest): Promise<Memory> {
  let memory = emptyMemory(without?.includes('demographics') ? {} : profile);
  for (const { role, text } of history) {
    if (role === 'system') {
      memory = remember(memory, { role, text: maskCardNumbers(text) });
      continue;
    }
    const { belief, utterance, recollection, cues } = await readTurn(stages, memory, text, false);
    const step = track(belief, ablated(utterance, without), settingOf(stages, memory), { ...cues, recorded: true });
    const query = queryOf(step);
    const decision = decide(step, query && { query });
    const heard = { role, text: utterance.text, enquiry: query !== undefined };
    memory = remember({ ...memory, belief: decision.belief, recollection }, heard);
  }
  return memory;
}
