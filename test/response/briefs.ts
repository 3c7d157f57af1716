import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../src/config/paths.js';
import { faultOf } from '../../src/response/guard/guard.js';
import type { ReplyBrief } from '../../src/response/responder.js';

export const briefOf = (given: Partial<ReplyBrief> = {}): ReplyBrief => ({
  drafts: ['How much does the parcel weigh?', 'How heavy is it?'],
  asks: [],
  mustState: [],
  mayState: [],
  actions: [],
  evidence: [],
  history: [{ role: 'user', text: 'I want to send a parcel to Lyon' }],
  profile: {},
  emotion: 'neutral',
  feedback: null,
  urgent: false,
  ...given,
});

interface Scene extends Pick<ReplyBrief, 'drafts' | 'mustState' | 'mayState'> {
  user: string;
  asks?: Record<string, string[]>;
  evidence?: string;
  faithful: string[];
  corrupted: string[];
}

/** The guard's verdict on every reply of a measuring set. `kind` is `faithful`, or the kind of corruption. */
export function verdictsOn(set: 'tuning' | 'held-out') {
  const scenes: Scene[] = parse(readFileSync(packagePath(`test/fixtures/replies/guard-${set}.yaml`), 'utf8'));
  return scenes.flatMap(({ user, asks = {}, evidence, faithful, corrupted, ...rest }) => {
    const brief = briefOf({
      ...rest,
      asks: Object.entries(asks).map(([name, wordings]) => ({ name, wordings })),
      evidence: evidence ? [{ document: 'sample.md', text: evidence, score: 1 }] : [],
      history: [{ role: 'user', text: user }],
    });
    return [...faithful.map((text) => `faithful: ${text}`), ...corrupted].map((line) => {
      const [, kind = '', text = ''] = /^(\w+): (.*)/.exec(line) ?? [];
      return { kind, text, fault: faultOf(text, brief) };
    });
  });
}
