import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer } from '../../shared/api.js';
import { call } from '../../shared/api.js';
import { Dialog } from '../../shared/dialog.js';
import { Facts } from '../../shared/facts.js';
import { type Entries, Field, Form } from '../../shared/form.js';
import { counted } from '../../shared/format.js';
import { Page, Panel } from '../parts/page.js';
import { tell } from '../parts/toasts.js';

export function PrivacyPage(): VNode {
  const [found, setFound] = useState<Answer<'erase'> & { person: string }>();

  async function find({ text }: Entries): Promise<void> {
    const person = text('person');
    setFound({ person, ...(await call('erase', { body: { person, dryRun: true } })) });
  }

  async function erase(person: string): Promise<void> {
    const { conversations, records, kept } = await call('erase', { body: { person } });
    setFound(undefined);
    const left = kept > 0 ? ` Kept ${counted(kept, 'unfinished record')}.` : '';
    tell(`Erased ${counted(conversations, 'conversation')} and ${counted(records, 'record')}.${left}`);
  }

  return (
    <Page title="Privacy" lead="For a person who asks to be forgotten.">
      <Panel title="Erase a person's data">
        <p class="muted">You see how much there is before anything is erased.</p>
        <div class="inline-form">
          <Form submit="Find their data" onSubmit={find}>
            <Field label="Name, phone number or e-mail address" name="person" maxLength={200} />
          </Form>
        </div>
      </Panel>
      {found && (
        <Dialog title={`Erase ${found.person}?`} onClose={() => setFound(undefined)}>
          <Facts
            of={{
              'Their conversations': String(found.conversations),
              "Mentions in others'": String(found.masked),
              'Visits, orders and the like': String(found.records),
              'Unfinished, and kept': String(found.kept),
            }}
          />
          <p class="note">
            Unfinished work stays: a visitor who is still inside, an order with money owed, an unhandled request. Finish
            it, then erase again.
          </p>
          <Form submit="Erase for good" danger onSubmit={() => erase(found.person)} />
        </Dialog>
      )}
    </Page>
  );
}
