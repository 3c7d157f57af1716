import type { Frame } from '../belief.js';
import type { FindHosts } from '../errand.js';
import type { Reading } from '../utterance.js';

export interface HostMatch {
  reading: Reading;
  /** Several members of staff fit. */
  namesakes: boolean;
}

const asReading = (name: string): Reading => ({ value: name, display: name });

/** Those who fit the new words and, while namesakes are being told apart, the earlier words too. */
function narrowed(words: string, frame: Frame, slot: string, findHosts: FindHosts): string[] {
  const found = findHosts(words);
  if (frame.doubts[slot]?.reason !== 'namesakes') return found;
  const earlier = findHosts(String(frame.values[slot]?.value));
  const both = found.filter((name) => earlier.includes(name));
  return both.length > 0 ? both : found;
}

/** A host takes the directory's spelling when exactly one person fits, and otherwise stays as said. */
export function matchHost(said: Reading, frame: Frame, slot: string, findHosts: FindHosts): HostMatch {
  const [first, ...others] = narrowed(String(said.value), frame, slot, findHosts);
  if (first !== undefined && others.length === 0) return { reading: asReading(first), namesakes: false };
  // Two people may share a whole name, so the question is put once and reception settles the rest.
  const askedAlready = frame.doubts[slot]?.reason === 'namesakes';
  return { reading: said, namesakes: others.length > 0 && !askedAlready };
}

export function ownerOf(email: string, frame: Frame, slot: string, findHosts: FindHosts): Reading | undefined {
  const [owner] = narrowed(email, frame, slot, findHosts);
  return owner === undefined ? undefined : asReading(owner);
}
