import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from '../../shared/icon.js';

interface Toast {
  text: string;
  tone: 'good' | 'bad';
}

const GOOD_NEWS_MS = 6000;

let show: ((toast: Toast) => void) | undefined;

export const tell = (text: string, tone: Toast['tone'] = 'good'): void => show?.({ text, tone });

/** The outcome of the latest action. A failure stays until it is closed or replaced. */
export function Toasts(): VNode {
  const [toast, setToast] = useState<Toast>();
  show = setToast;
  useLayoutEffect(() => {
    if (toast?.tone !== 'good') return;
    const timer = setTimeout(() => setToast(undefined), GOOD_NEWS_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <div role="status">
      {toast && (
        <p class={`toast note ${toast.tone}`}>
          {toast.text}
          <button
            type="button"
            class="button quiet"
            aria-label="Close this message"
            onClick={() => setToast(undefined)}
          >
            <Icon name="close" />
          </button>
        </p>
      )}
    </div>
  );
}
