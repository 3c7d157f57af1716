import type { VNode } from 'preact';

/** A share from 0 to 1, drawn beside its figure. */
export function Bar({ share, tone = '' }: { share: number; tone?: string }): VNode {
  return (
    <svg class={`bar ${tone}`} aria-hidden="true">
      <rect width={`${Math.min(1, Math.max(0, share || 0)) * 100}%`} height="100%" rx="3" />
    </svg>
  );
}
