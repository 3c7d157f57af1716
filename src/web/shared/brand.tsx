import type { VNode } from 'preact';
import { useScreen } from './screen.js';

export function Brand(): VNode {
  const { name, place } = useScreen();
  return (
    <div class="brand">
      <img src="/theme/logo" alt="" />
      <p>
        <strong>{name}</strong> <span>{place}</span>
      </p>
    </div>
  );
}
