import type { VNode } from 'preact';
import type { Member } from '../../../contract/staff/accounts.js';
import { call } from '../../shared/api.js';
import { type Entries, Field } from '../../shared/form.js';
import { words } from '../../shared/format.js';
import { useRemote } from '../../shared/use-remote.js';
import { Choices } from '../parts/choices.js';
import { FormButton } from '../parts/form-button.js';
import { NewLoginFields, NewPasswordField, newLoginOf } from '../parts/login-fields.js';
import { Loaded, Page, Panel } from '../parts/page.js';
import { Table } from '../parts/table.js';

const ROLES: [Member['role'], string][] = [
  ['clerk', 'Clerk: the queue, conversations, visitors and orders'],
  ['manager', 'Manager: everything'],
];

const roleOf = ({ text }: Entries): Member['role'] => text('role') as Member['role'];

function MemberActions({ id, name, role, active }: Member): VNode {
  function edit(entries: Entries): Promise<Member> {
    const change = {
      name: entries.text('name'),
      role: roleOf(entries),
      password: entries.text('password') || undefined,
    };
    return call('changeMember', { id, body: change });
  }

  const toggle = active ? 'Deactivate' : 'Activate';
  return (
    <>
      <FormButton
        label="Edit"
        about={name}
        title={`Edit ${name}`}
        submit="Save"
        done="The login is saved."
        onSubmit={edit}
      >
        <Field label="Name" name="name" defaultValue={name} />
        <Choices legend="Role" name="role" options={ROLES} chosen={[role]} />
        <NewPasswordField label="New password" optional />
      </FormButton>
      <FormButton
        label={toggle}
        about={name}
        look="quiet"
        title={`${toggle} ${name}?`}
        danger={active}
        onSubmit={() => call('changeMember', { id, body: { active: !active } })}
      >
        <p>{active ? 'They will no longer be able to use the console.' : 'They will be able to sign in again.'}</p>
      </FormButton>
    </>
  );
}

export function MembersPage(): VNode {
  const members = useRemote(() => call('members'));
  const add = (
    <FormButton
      label="Add a login"
      look="primary"
      title="A new login"
      submit="Add"
      done="The login is added."
      onSubmit={(entries) => call('addMember', { body: { ...newLoginOf(entries), role: roleOf(entries) } })}
    >
      <NewLoginFields />
      <Choices legend="Role" name="role" options={ROLES} chosen={['clerk']} />
    </FormButton>
  );
  return (
    <Page title="Staff" lead="Everyone has a login of their own." actions={add}>
      <Panel title="Logins" count={members.data?.length}>
        <Loaded remote={members}>
          {(rows) => (
            <Table
              rows={rows}
              empty="There are no logins."
              columns={{
                Name: ({ name }) => <strong>{name}</strong>,
                Login: ({ login }) => login,
                Role: ({ role }) => words(role),
                Status: ({ active }) => (
                  <span class={active ? 'tag good' : 'tag'}>{active ? 'Active' : 'Deactivated'}</span>
                ),
              }}
              actions={MemberActions}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
