import type { VNode } from 'preact';
import { call } from '../../shared/api.js';
import { refresh } from '../../shared/changes.js';
import { Entrance } from '../../shared/entrance.js';
import { type Entries, Form } from '../../shared/form.js';
import { useTitle } from '../../shared/screen.js';
import { NewLoginFields, newLoginOf } from '../parts/login-fields.js';

export function Setup({ token }: { token: string }): VNode {
  useTitle('Set up');

  async function create(entries: Entries): Promise<void> {
    await call('setUp', { body: { token, ...newLoginOf(entries) } });
    location.replace('#queue');
    refresh();
  }

  return (
    <Entrance>
      <h1>Create a manager</h1>
      <p>This link works once. As a manager you can then add staff and terminals.</p>
      <Form submit="Create and sign in" onSubmit={create}>
        <NewLoginFields />
      </Form>
      <a href="#queue">I already have a login</a>
    </Entrance>
  );
}
