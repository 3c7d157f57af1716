import type { VNode } from 'preact';
import type { NewMember } from '../../../contract/staff/accounts.js';
import { type Entries, Field } from '../../shared/form.js';

export function NewPasswordField(field: { label: string; optional?: boolean }): VNode {
  return (
    <Field
      {...field}
      name="password"
      type="password"
      autocomplete="new-password"
      minLength={10}
      maxLength={200}
      hint="At least 10 characters."
    />
  );
}

export function NewLoginFields(): VNode {
  return (
    <>
      <Field label="Name" name="name" hint="Customers see it when you join a conversation." />
      <Field
        label="Login"
        name="login"
        autocomplete="username"
        minLength={2}
        hint="Letters, digits or . _ @ - with no spaces."
      />
      <NewPasswordField label="Password" />
    </>
  );
}

export const newLoginOf = ({ text }: Entries): Omit<NewMember, 'role'> => ({
  name: text('name'),
  login: text('login'),
  password: text('password'),
});
