import type { VNode } from 'preact';
import type { TerminalEntry, TerminalSettings } from '../../../contract/staff/terminals.js';
import type { Answer } from '../../shared/api.js';
import { type Entries, Field } from '../../shared/form.js';
import { Choices } from '../parts/choices.js';

export type Services = Answer<'terminals'>['services'];

export function TerminalFields({ services, terminal }: { services: Services; terminal?: TerminalEntry }): VNode {
  const chosen = terminal?.tasks ?? services.map(({ task }) => task);
  return (
    <>
      <Field label="Name" name="name" defaultValue={terminal?.name} hint="Where it stands, such as Lobby." />
      <Choices
        legend="Services"
        name="tasks"
        several
        options={services.map(({ task, title }) => [task, title])}
        chosen={chosen}
      />
    </>
  );
}

/** With every service ticked, the terminal also gets any that is configured later. */
export function settingsOf({ text, list }: Entries, services: Services): TerminalSettings {
  const tasks = list('tasks');
  if (tasks.length === 0) throw new Error('Tick at least one service.');
  return { name: text('name'), tasks: tasks.length === services.length ? null : tasks };
}
