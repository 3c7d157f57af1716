import type { VNode } from 'preact';
import type { DeviceKind, TerminalEntry } from '../../../contract/staff/terminals.js';
import { call } from '../../shared/api.js';
import type { Entries } from '../../shared/form.js';
import { words } from '../../shared/format.js';
import { Choices } from '../parts/choices.js';
import { FormButton } from '../parts/form-button.js';
import { Panel } from '../parts/page.js';
import { Table } from '../parts/table.js';
import type { NewKey } from './key-dialog.js';
import { type Services, settingsOf, TerminalFields } from './terminal-fields.js';

const DEVICE_KINDS: DeviceKind[] = ['card_reader', 'pass_scanner'];

interface Props {
  terminal: TerminalEntry;
  services: Services;
  onKey(key: NewKey): void;
}

function TerminalActions({ terminal, services, onKey }: Props): VNode {
  const { id, name } = terminal;

  async function attach({ text }: Entries): Promise<void> {
    const kind = text('kind') as DeviceKind;
    onKey({ kind, key: (await call('addDevice', { id, body: { kind } })).key });
  }

  async function renew(): Promise<void> {
    onKey({ kind: 'terminal', key: (await call('renewTerminalKey', { id })).key });
  }

  return (
    <>
      <FormButton
        label="Edit"
        about={name}
        title={`Edit ${name}`}
        submit="Save"
        onSubmit={(entries) => call('changeTerminal', { id, body: settingsOf(entries, services) })}
      >
        <TerminalFields services={services} terminal={terminal} />
      </FormButton>
      <FormButton label="Attach a device" about={name} title={`A device at ${name}`} submit="Attach" onSubmit={attach}>
        <Choices legend="Kind" name="kind" options={DEVICE_KINDS.map((kind) => [kind, words(kind)])} />
      </FormButton>
      <FormButton
        label="Replace the key"
        about={name}
        look="quiet"
        title={`Replace the key of ${name}?`}
        danger
        onSubmit={renew}
      >
        <p>Its conversations end, and it is out of service until it has the new key.</p>
      </FormButton>
      <FormButton
        label="Revoke"
        about={name}
        look="quiet"
        title={`Revoke ${name}?`}
        danger
        onSubmit={() => call('revokeTerminal', { id })}
      >
        <p>Its conversations end, and its key and its devices' keys stop working.</p>
      </FormButton>
    </>
  );
}

export function TerminalPanel(props: Props): VNode {
  const { name, tasks, devices } = props.terminal;
  return (
    <Panel title={name} actions={<TerminalActions {...props} />}>
      <p class="tags">
        {props.services
          .filter(({ task }) => tasks?.includes(task) ?? true)
          .map(({ task, title }) => (
            <span key={task} class="tag">
              {title}
            </span>
          ))}
      </p>
      <Table
        rows={devices}
        empty="No device is attached."
        columns={{ Device: ({ kind }) => words(kind) }}
        actions={({ id, kind }) => (
          <FormButton
            label="Revoke"
            about={`${words(kind)} at ${name}`}
            look="quiet"
            title="Revoke this device?"
            danger
            onSubmit={() => call('revokeDevice', { id })}
          >
            <p>Its key stops working at once.</p>
          </FormButton>
        )}
      />
    </Panel>
  );
}
