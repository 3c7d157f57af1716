import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Line } from './lines.js';

interface Props {
  lines: Line[];
  /** What to call the customer. */
  customer: string;
  /** What goes under a line: cards, signals, or word that it was not sent. */
  beneath(line: Line): ComponentChildren;
}

/** A conversation. A screen reader hears each new line, and the newest is scrolled into view. */
export function ChatLog({ lines, customer, beneath }: Props): VNode {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = log.current as HTMLDivElement;
    // A long reply is shown from its beginning.
    const showNewest = (): void => {
      element.scrollTop = ((element.lastElementChild as HTMLElement | null)?.offsetTop ?? 0) - 12;
    };
    const resizes = new ResizeObserver(showNewest);
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [lines.length]);

  const names = { customer, assistant: 'Assistant', clerk: 'Staff', event: undefined };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <div ref={log} class="chat-log" role="log" aria-live="polite" aria-label="Conversation" tabIndex={0}>
      {lines.map((line) => (
        <div key={line.key} class={`line from-${line.speaker}`}>
          <span class={line.clerk ? 'eyebrow' : 'unseen'}>{line.clerk ?? names[line.speaker]}</span>
          <p class="bubble" dir="auto">
            {line.text}
          </p>
          {beneath(line)}
        </div>
      ))}
    </div>
  );
}
