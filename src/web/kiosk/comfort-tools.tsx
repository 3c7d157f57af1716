import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon, type IconName } from '../shared/icon.js';

const TEXT_SIZES = ['normal', 'large', 'largest'] as const;

interface ToolProps {
  icon: IconName;
  label: string;
  /** Read out after the label, for a tool with more than two states. */
  state?: string;
  pressed?: boolean;
  onPress(): void;
}

export function Tool({ icon, label, state, pressed, onPress }: ToolProps): VNode {
  const name = state ? `${label}: ${state}` : label;
  return (
    <button type="button" class="tool" aria-label={name} aria-pressed={pressed} onClick={onPress}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

/** Text size and contrast. They are one customer's choice, and go with the wipe. */
export function ComfortTools(): VNode {
  const [presses, setPresses] = useState(0);
  const [contrast, setContrast] = useState(() => matchMedia('(prefers-contrast: more)').matches);
  const textSize = TEXT_SIZES[presses % TEXT_SIZES.length];
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { textSize, contrast });
  }, [textSize, contrast]);
  return (
    <>
      <Tool icon="text" label="Text size" state={textSize} onPress={() => setPresses(presses + 1)} />
      <Tool icon="contrast" label="Contrast" pressed={contrast} onPress={() => setContrast(!contrast)} />
    </>
  );
}
