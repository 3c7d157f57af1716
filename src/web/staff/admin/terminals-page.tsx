import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../shared/api.js';
import type { Entries } from '../../shared/form.js';
import { useRemote } from '../../shared/use-remote.js';
import { FormButton } from '../parts/form-button.js';
import { Loaded, Page } from '../parts/page.js';
import { KeyDialog, type NewKey } from './key-dialog.js';
import { settingsOf, TerminalFields } from './terminal-fields.js';
import { TerminalPanel } from './terminal-panel.js';

export function TerminalsPage(): VNode {
  const remote = useRemote(() => call('terminals'));
  const [newKey, setNewKey] = useState<NewKey>();
  const services = remote.data?.services;

  async function add(entries: Entries): Promise<void> {
    const { key } = await call('addTerminal', { body: settingsOf(entries, services ?? []) });
    setNewKey({ kind: 'terminal', key });
  }

  const addButton = services && (
    <FormButton label="Add a terminal" look="primary" title="A new terminal" submit="Add" onSubmit={add}>
      <TerminalFields services={services} />
    </FormButton>
  );
  return (
    <Page title="Terminals" lead="Each kiosk has its own key, services and devices." actions={addButton}>
      <Loaded remote={remote}>
        {({ terminals, services: offered }) =>
          terminals.length === 0 ? (
            <p class="empty">There are no terminals yet. A kiosk on another machine needs one.</p>
          ) : (
            terminals.map((terminal) => (
              <TerminalPanel key={terminal.id} terminal={terminal} services={offered} onKey={setNewKey} />
            ))
          )
        }
      </Loaded>
      {newKey && <KeyDialog newKey={newKey} onClose={() => setNewKey(undefined)} />}
    </Page>
  );
}
