import type { VNode } from 'preact';
import { singleClick } from '../../shared/single-click.js';
import { useAction } from '../../shared/use-action.js';
import { isTyping, useListener } from '../../shared/use-listener.js';
import { perform } from '../parts/perform.js';
import { useSetting } from '../parts/use-setting.js';

export interface Shortcut {
  key: string;
  label: string;
  /** Absent while it cannot be done. */
  work: (() => Promise<unknown>) | undefined;
}

const isPlainPress = (event: KeyboardEvent): boolean =>
  !(event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) &&
  !document.querySelector('dialog[open]');

/** A button and a key for each action. The keys can be turned off, since speech input would trip them. */
export function Shortcuts({ shortcuts }: { shortcuts: Shortcut[] }): VNode {
  const [keysOn, setKeysOn] = useSetting('shortcuts', true);
  const { run } = useAction();

  function press(work: Shortcut['work']): void {
    if (work) run(() => perform(work));
  }

  useListener('keydown', (event) => {
    const shortcut = shortcuts.find(({ key }) => key === event.key.toUpperCase());
    if (keysOn && isPlainPress(event)) press(shortcut?.work);
  });

  return (
    <>
      <div class="shortcuts">
        {shortcuts.map(({ key, label, work }, index) => (
          <button
            key={key}
            type="button"
            class={index === 0 ? 'button accent' : 'button'}
            aria-keyshortcuts={keysOn ? key : undefined}
            aria-disabled={!work}
            onClick={singleClick(() => press(work))}
          >
            {label}{' '}
            {keysOn && (
              <span class="key" aria-hidden="true">
                {key}
              </span>
            )}
          </button>
        ))}
      </div>
      <label class="choice muted">
        <input type="checkbox" checked={keysOn} onChange={() => setKeysOn(!keysOn)} /> Single-key shortcuts
      </label>
    </>
  );
}
