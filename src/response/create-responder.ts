import type { Locations } from '../config/locations.js';
import type { Log } from '../config/log.js';
import type { Candidate, Scores } from '../contract/turn.js';
import type { Inference } from '../inference/pool.js';
import { faultOf } from './guard/guard.js';
import { bestFirst, createRanker } from './rankers/create-ranker.js';
import type { ReplyBrief, Responder } from './responder.js';
import { loadReplySettings } from './settings.js';
import { closeSources, openSources } from './sources/open-sources.js';
import type { CandidateSource } from './sources/source.js';

export interface ResponderParts {
  inference: Inference;
  locations: Locations;
  log: Pick<Log, 'warn'>;
}

type Proposal = Omit<Candidate, 'scores'>;

const NEVER = new AbortController().signal;

/** Models like to put a reply in quotation marks and to break it into lines. */
const tidied = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^"([^"]*)"$/, '$1');

/** Gathers candidates from every source, guards them and ranks them. */
export async function createResponder({ inference, locations, log }: ResponderParts): Promise<Responder> {
  const settings = loadReplySettings(locations.config);
  const rank = createRanker(inference, locations, settings.ranker);
  // The published DialogRPT takes about a second, which is too long to keep a transaction open.
  const rankUrgently = createRanker(inference, locations, { ...settings.ranker, dialogrpt: undefined }, 'transaction');
  const sources = await openSources(settings, locations.config);

  async function textsOf(source: CandidateSource, brief: ReplyBrief): Promise<string[]> {
    if (source.trusted) return source.propose(brief, NEVER);
    if (brief.urgent) return [];
    try {
      const texts = await source.propose(brief, AbortSignal.timeout(settings.deadlineMs));
      return texts.map(tidied).filter((text) => {
        const fault = faultOf(text, brief);
        if (fault) log.warn(`The guard stopped a reply from ${source.name}: ${fault}`);
        return !fault && !brief.history.some((turn) => turn.text === text);
      });
    } catch (error) {
      log.warn(`No reply from ${source.name}: ${(error as Error).message}`);
      return [];
    }
  }

  async function gather(brief: ReplyBrief): Promise<Proposal[]> {
    const bySource = await Promise.all(
      sources.map(async (source) => (await textsOf(source, brief)).map((text) => ({ text, source: source.name }))),
    );
    return bySource.flat().filter((one, index, all) => all.findIndex(({ text }) => text === one.text) === index);
  }

  return {
    async choose(brief: ReplyBrief): Promise<Candidate[]> {
      const proposals = await gather(brief);
      const context = brief.history.map(({ text }) => text);
      const replies = proposals.map(({ text }) => text);
      const scores = await (brief.urgent ? rankUrgently : rank)(context, replies);
      return bestFirst(proposals.map((proposal, index) => ({ ...proposal, scores: scores[index] as Scores })));
    },
    rank,
    close: () => closeSources(sources),
  };
}
