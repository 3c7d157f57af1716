import { useState } from 'preact/hooks';
import { useListener } from '../../shared/use-listener.js';

/** The address's fragment, without its #. */
export function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useListener('hashchange', () => setHash(location.hash));
  return hash.slice(1);
}
