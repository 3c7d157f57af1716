import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { chime, speaker } from '../shared/chime.js';
import { Icon } from '../shared/icon.js';

/** Rings for each call after the page has loaded. Until the browser allows sound, it asks for the touch that will. */
export function Chime({ latestCallAt }: { latestCallAt: number }): VNode | null {
  const [state, setState] = useState(speaker().state);
  const rungAt = useRef(latestCallAt);
  useEffect(() => {
    speaker().onstatechange = () => setState(speaker().state);
    setState(speaker().state);
  }, []);
  useEffect(() => {
    if (latestCallAt > rungAt.current) chime();
    rungAt.current = latestCallAt;
  }, [latestCallAt]);

  if (state === 'running') return null;
  return (
    <button type="button" class="button quiet" onClick={() => speaker().resume().then(chime)}>
      <Icon name="sound" /> Turn the chime on
    </button>
  );
}
