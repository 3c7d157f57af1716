import type { VNode } from 'preact';
import type { Turn } from '../../../contract/turn.js';
import { Icon } from '../../shared/icon.js';

export function SourceCard({ turn: { evidence, reply } }: { turn: Turn }): VNode {
  return (
    <details class="source">
      <summary>
        <Icon name="document" />
        <span>
          <span class="eyebrow">Source</span> <strong>{reply.sources?.join(', ') ?? evidence[0]?.document}</strong>
        </span>
        <Icon name="plus" />
      </summary>
      {evidence.map(({ document, text }) => (
        <blockquote key={text}>
          {text} <small>{document}</small>
        </blockquote>
      ))}
    </details>
  );
}
