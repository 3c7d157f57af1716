import type { VNode } from 'preact';
import { call, statusOf } from '../shared/api.js';
import { Entrance } from '../shared/entrance.js';
import { type Entries, Field, Form } from '../shared/form.js';
import { saveKeys } from './keys.js';

export function KeyForm({ onSaved }: { onSaved(): void }): VNode {
  async function save({ text }: Entries): Promise<void> {
    const key = text('key').trim();
    await call('ownTerminal', { key }).catch((error: unknown) => {
      throw statusOf(error) ? new Error('That is not the key of a terminal. It may have been revoked.') : error;
    });
    saveKeys({ key, scanner: text('scanner') });
    onSaved();
  }

  return (
    <Entrance>
      <h1>This kiosk is not in service</h1>
      <p>Please go to a counter. To set the kiosk up, a manager makes its key under Terminals in the staff console.</p>
      <Form submit="Start the kiosk" onSubmit={save}>
        <Field label="Terminal key" name="key" />
        <Field label="Pass scanner key" name="scanner" optional />
      </Form>
    </Entrance>
  );
}
