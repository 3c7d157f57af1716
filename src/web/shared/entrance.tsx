import type { ComponentChildren, VNode } from 'preact';
import { Banners } from './banners.js';
import { Brand } from './brand.js';

/** A page that is one letter on a desk: signing in, setting up, or a host's decision. */
export function Entrance({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="entrance">
      <Banners />
      <header class="band">
        <Brand />
      </header>
      <main class="letter stack">{children}</main>
    </div>
  );
}
