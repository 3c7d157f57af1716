import type { VNode } from 'preact';
import type { Overview } from '../../../contract/staff/office.js';
import { Icon } from '../../shared/icon.js';
import type { Section } from './sections.js';

interface Props {
  groups: Section[][];
  current: Section;
  overview: Overview | undefined;
}

export function Navigation({ groups, current, overview }: Props): VNode {
  function linkTo(section: Section): VNode {
    const waiting = (overview && section.waiting?.(overview)) ?? 0;
    return (
      <li key={section.id}>
        <a href={`#${section.id}`} aria-current={section === current ? 'page' : undefined}>
          <Icon name={section.icon} /> {section.title}
          {waiting > 0 && (
            <span class="count">
              {waiting} <span class="unseen">waiting</span>
            </span>
          )}
        </a>
      </li>
    );
  }

  return (
    <nav aria-label="Sections">
      {groups.map((group) => (
        <ul key={group[0]?.id}>{group.map(linkTo)}</ul>
      ))}
    </nav>
  );
}
