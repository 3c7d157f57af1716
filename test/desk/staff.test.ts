import { describe, expect, it } from 'vitest';
import { sportello } from '../support/cli.js';
import { newDevice } from '../support/desk.js';
import { type Branch, bearer, caller, openBranch } from './branch.js';

const ANNA = { login: 'anna', name: 'Anna', password: 'a long password' };

const tokenIn = (link = '') => link.trim().split('#setup=')[1];

async function signIn(branch: Branch, credentials: object) {
  const { headers } = await branch.anyone.send('signIn', credentials).expect(200);
  return caller(branch.url, { cookie: headers['set-cookie'][0].split(';')[0] });
}

async function withClerk() {
  const branch = await openBranch();
  const manager = await branch.staff('manager');
  return { branch, manager, id: (await manager.call('addMember', { ...ANNA, role: 'clerk' })).id };
}

describe('the first manager', () => {
  it('is made with a link that works once, after which none is printed', async () => {
    const branch = await openBranch();
    const { firstManagerLink } = branch.services.desk;
    const [token, another] = [tokenIn(await firstManagerLink()), tokenIn(await firstManagerLink())];
    expect(await branch.anyone.call('session')).toMatchObject({ member: null, setupNeeded: true });
    await branch.anyone.send('setUp', { ...ANNA, token: 'wrong' }).expect(410);
    await branch.anyone.send('setUp', { ...ANNA, token, password: 'short' }).expect(400);
    const tries = [token, another].map((each, index) =>
      branch.anyone.send('setUp', { ...ANNA, login: `anna${index}`, token: each }),
    );
    expect((await Promise.all(tries)).map(({ status }) => status).toSorted()).toEqual([200, 410]);
    expect(await firstManagerLink()).toBeUndefined();
  });

  it('can be replaced from the command line', async () => {
    const branch = await openBranch({}, { now: Date.now });
    await branch.staff('manager');
    const { data, databaseUrl } = branch.location;
    const { stdout } = await sportello([
      'setup-link',
      '--data',
      data,
      ...(databaseUrl ? ['--database-url', databaseUrl] : []),
    ]);
    expect((await branch.anyone.call('setUp', { ...ANNA, token: tokenIn(stdout) })).member?.role).toBe('manager');
  });
});

describe('signing in', () => {
  it('pauses after five failures, in the same way for a login that does not exist', async () => {
    const { branch } = await withClerk();
    const answersTo = async (login: string) => {
      const answers = [];
      for (const password of ['1', '2', '3', '4', '5', ANNA.password]) {
        const { status, detail, retryAfter } = (await branch.anyone.send('signIn', { login, password })).body;
        answers.push({ status, detail, retryAfter });
      }
      return answers;
    };
    const answers = await answersTo('anna');
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 401, 401, 429]);
    expect(await answersTo('nobody')).toEqual(answers);
    await branch.pass(15 * 60);
    await signIn(branch, { ...ANNA, login: ' ANNA ' });
  });

  it("lasts twelve hours or until signing out, and gives a clerk none of a manager's calls", async () => {
    const { branch } = await withClerk();
    const [one, other] = [await signIn(branch, ANNA), await signIn(branch, ANNA)];
    await one.send('members').expect(403);
    await one.call('signOut');
    await one.send('queue').expect(401);
    await other.send('queue').expect(200);
    await branch.pass(12 * 3600);
    await other.send('queue').expect(401);
  });

  it('ends elsewhere with a new password, and everywhere with deactivation', async () => {
    const { branch, manager, id } = await withClerk();
    const [here, elsewhere] = [await signIn(branch, ANNA), await signIn(branch, ANNA)];
    const password = 'another long password';
    await here.send('changePassword', { current: 'wrong', password }).expect(400);
    await here.call('changePassword', { current: ANNA.password, password });
    await elsewhere.send('queue').expect(401);
    await here.send('queue').expect(200);
    await manager.call('changeMember', { active: false }, id);
    await here.send('queue').expect(401);
    await branch.anyone.send('signIn', { ...ANNA, password }).expect(401);
  });
});

it('keeps logins unique, and one manager even when two demote each other at once', async () => {
  const { branch, manager } = await withClerk();
  await manager.send('addMember', { ...ANNA, role: 'manager' }).expect(409);
  const other = await branch.staff('manager');
  const answers = await Promise.all([
    manager.send('changeMember', { role: 'clerk' }, other.id),
    other.send('changeMember', { role: 'clerk' }, manager.id),
  ]);
  expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
});

describe('a terminal', () => {
  async function withTerminal() {
    const branch = await openBranch();
    const manager = await branch.staff('manager');
    const terminal = await manager.call('addTerminal', { name: 'Lobby', tasks: ['request_ticket'] });
    const device = await manager.call('addDevice', { kind: 'card_reader' }, terminal.id);
    return { branch, manager, terminal, device, reader: caller(branch.url, bearer(device.key)) };
  }

  it('has its own tasks and devices, and its keys are stored only as hashes', async () => {
    const { branch, manager, terminal, device } = await withTerminal();
    expect(await caller(branch.url, bearer(terminal.key)).call('ownTerminal')).toMatchObject({
      name: 'Lobby',
      services: [{ task: 'request_ticket' }],
      devices: ['card_reader'],
    });
    await manager.send('changeTerminal', { name: 'Lobby', tasks: ['no_such_task'] }, terminal.id).expect(400);
    const tables = (['terminals', 'devices', 'sessions'] as const).map((table) =>
      branch.services.store.db.selectFrom(table).selectAll().execute(),
    );
    const stored = JSON.stringify(await Promise.all(tables));
    for (const secret of [terminal.key, device.key, manager.token]) expect(stored).not.toContain(secret);
  });

  it.each(['renewTerminalKey', 'revokeTerminal'] as const)(
    'loses its old key and its conversations on %s',
    async (call) => {
      const { branch, manager, terminal, reader } = await withTerminal();
      const [customer, bystander] = [await branch.customer(terminal.key), await branch.customer()];
      await manager.call(call, undefined, terminal.id);
      await customer.read().expect(401);
      await bystander.read().expect(200);
      expect((await manager.call('transcript', undefined, customer.id)).endedAt).not.toBeNull();
      await caller(branch.url, bearer(terminal.key)).send('ownTerminal').expect(401);
      await reader.send('claimPayment').expect(call === 'revokeTerminal' ? 401 : 200);
    },
  );

  it('loses one device and keeps another', async () => {
    const { branch, manager, terminal, device, reader } = await withTerminal();
    const { id } = await newDevice(branch, terminal.id, 'pass_scanner');
    await manager.call('revokeDevice', undefined, device.id);
    await reader.send('claimPayment').expect(401);
    expect((await manager.call('terminals')).terminals).toMatchObject([{ devices: [{ id }] }]);
  });
});
