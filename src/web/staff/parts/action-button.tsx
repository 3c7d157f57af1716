import type { VNode } from 'preact';
import { singleClick } from '../../shared/single-click.js';
import { useAction } from '../../shared/use-action.js';
import { perform } from './perform.js';

export interface ButtonProps {
  label: string;
  /** Whom or what it acts on, for those who cannot see the row that it stands in. */
  about?: string;
  look?: 'primary' | 'danger' | 'quiet';
  /** What to say once it has worked. */
  done?: string;
}

export function Button({
  label,
  about,
  look,
  busy,
  onPress,
}: ButtonProps & { busy?: boolean; onPress(): void }): VNode {
  return (
    <button
      type="button"
      class={`button ${look ?? ''}`}
      aria-label={about && `${label}: ${about}`}
      aria-disabled={busy}
      onClick={singleClick(onPress)}
    >
      {label}
    </button>
  );
}

export function ActionButton({ onPress, done, ...button }: ButtonProps & { onPress(): Promise<unknown> }): VNode {
  const { busy, run } = useAction();
  return <Button {...button} busy={busy} onPress={() => run(() => perform(onPress, done))} />;
}
