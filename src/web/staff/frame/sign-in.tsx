import type { VNode } from 'preact';
import { call } from '../../shared/api.js';
import { refresh } from '../../shared/changes.js';
import { Entrance } from '../../shared/entrance.js';
import { type Entries, Field, Form } from '../../shared/form.js';
import { useTitle } from '../../shared/screen.js';

async function signIn({ text }: Entries): Promise<void> {
  await call('signIn', { body: { login: text('login'), password: text('password') } });
  refresh();
}

export function SignIn({ setupNeeded }: { setupNeeded: boolean }): VNode {
  useTitle('Sign in');
  return (
    <Entrance>
      <h1>Staff console</h1>
      {setupNeeded ? (
        <p class="note">
          There is no manager yet. The server printed a one-time link when it started: open that link to create one.
        </p>
      ) : (
        <Form submit="Sign in" onSubmit={signIn}>
          <Field label="Login" name="login" autocomplete="username" />
          <Field label="Password" name="password" type="password" autocomplete="current-password" maxLength={200} />
        </Form>
      )}
    </Entrance>
  );
}
