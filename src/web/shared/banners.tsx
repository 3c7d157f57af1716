import type { VNode } from 'preact';
import { Icon } from './icon.js';
import { useScreen } from './screen.js';

/** What everyone at a screen has to know: that this is a demo, or that the connection is down. */
export function Banners({ online = true }: { online?: boolean }): VNode {
  return (
    <section class="banners" aria-label="Service status">
      {useScreen().demo && (
        <p class="banner">
          <strong>Demo.</strong> Payments, top-ups, hosts and the turnstile are simulated.
        </p>
      )}
      <div role="alert">
        {!online && (
          <p class="banner bad">
            <Icon name="offline" /> The connection is down. Reconnecting…
          </p>
        )}
      </div>
    </section>
  );
}
