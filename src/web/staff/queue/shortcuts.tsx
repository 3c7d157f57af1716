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

/** Each guards its own work: a double press counts once, and a quick press of another key is not lost. */
function ShortcutButton({
  shortcut: { key, label, work },
  isMain,
  keysOn,
}: {
  shortcut: Shortcut;
  isMain: boolean;
  keysOn: boolean;
}): VNode {
  const { run } = useAction();

  function press(): void {
    if (work) run(() => perform(work));
  }

  useListener('keydown', (event) => {
    if (keysOn && event.key.toUpperCase() === key && isPlainPress(event)) press();
  });

  return (
    <button
      type="button"
      class={isMain ? 'button accent' : 'button'}
      aria-keyshortcuts={keysOn ? key : undefined}
      aria-disabled={!work}
      onClick={singleClick(press)}
    >
      {label}{' '}
      {keysOn && (
        <span class="key" aria-hidden="true">
          {key}
        </span>
      )}
    </button>
  );
}

/** A button and a key for each action. The keys can be turned off, since speech input would trip them. */
export function Shortcuts({ shortcuts }: { shortcuts: Shortcut[] }): VNode {
  const [keysOn, setKeysOn] = useSetting('shortcuts', true);
  return (
    <>
      <div class="shortcuts">
        {shortcuts.map((shortcut, index) => (
          <ShortcutButton key={shortcut.key} shortcut={shortcut} isMain={index === 0} keysOn={keysOn} />
        ))}
      </div>
      <label class="choice muted">
        <input type="checkbox" checked={keysOn} onChange={() => setKeysOn(!keysOn)} /> Single-key shortcuts
      </label>
    </>
  );
}
