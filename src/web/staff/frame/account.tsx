import type { VNode } from 'preact';
import { call } from '../../shared/api.js';
import { Field } from '../../shared/form.js';
import { words } from '../../shared/format.js';
import { ActionButton } from '../parts/action-button.js';
import { FormButton } from '../parts/form-button.js';
import { NewPasswordField } from '../parts/login-fields.js';
import type { SignedIn } from './sections.js';

export function Account({ member }: { member: SignedIn }): VNode {
  return (
    <div class="account">
      <p>
        <strong>{member.name}</strong> {words(member.role)}
      </p>
      <FormButton
        label="Password"
        look="quiet"
        title="Change your password"
        submit="Change password"
        done="Your password is changed."
        onSubmit={({ text }) =>
          call('changePassword', { body: { current: text('current'), password: text('password') } })
        }
      >
        <Field
          label="Current password"
          name="current"
          type="password"
          autocomplete="current-password"
          maxLength={200}
        />
        <NewPasswordField label="New password" />
      </FormButton>
      <ActionButton label="Sign out" look="quiet" onPress={() => call('signOut')} />
    </div>
  );
}
