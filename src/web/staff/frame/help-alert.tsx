import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { chime } from '../../shared/chime.js';
import { Icon } from '../../shared/icon.js';

/** Shown in every section while customers wait for a person. It rings for each new one. */
export function HelpAlert({ calls }: { calls: number }): VNode {
  const heard = useRef(0);
  useEffect(() => {
    if (calls > heard.current) chime();
    heard.current = calls;
  }, [calls]);
  return (
    <div role="alert">
      {calls > 0 && (
        <a class="help-alert" href="#conversations">
          <Icon name="person" /> {calls === 1 ? 'A customer is' : `${calls} customers are`} asking for a person
          <Icon name="arrow" />
        </a>
      )}
    </div>
  );
}
