import type { VNode } from 'preact';

/** Stands in for a page that is not loaded yet. */
export function Splash({ error }: { error?: Error }): VNode {
  return (
    <main class="splash">
      <h1 class="unseen">Loading</h1>
      <p role="status">{error && `${error.message} Trying again…`}</p>
    </main>
  );
}
