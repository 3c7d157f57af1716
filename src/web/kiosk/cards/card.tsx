import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from '../../shared/icon.js';
import { useScreen } from '../../shared/screen.js';

export interface Standing {
  title: string;
  icon: IconName;
  tone?: 'waiting' | 'good' | 'bad';
}

interface Props extends Standing {
  subject: string;
  /** Under `--demo` it stands for something that did not really happen. */
  simulated?: boolean;
  children?: ComponentChildren;
}

export function Card({ subject, title, icon, tone, simulated, children }: Props): VNode {
  const { demo } = useScreen();
  return (
    <article class={`card ${tone ?? ''}`} aria-label={subject}>
      <span class="emblem">
        <Icon name={icon} />
      </span>
      <div>
        <p class="eyebrow">
          {subject} {demo && simulated && <span class="tag warm">Simulated</span>}
        </p>
        <h2>{title}</h2>
        {children}
      </div>
    </article>
  );
}
