import { describe, expect, it } from 'vitest';
import type { Errand } from '../../src/dialogue/errand.js';
import { newDevice, newTerminal } from '../support/desk.js';
import { bearer, caller, openBranch, visit } from './branch.js';
import { mailServer, webhookReceiver } from './receivers.js';

const ANSWER_SECONDS = 180;
const PASS = { guestName: 'Ada Byron', hostName: 'dr rossi', meetingAt: '2027-03-01T10:30' };

/** A lobby with mail, a turnstile and a pass scanner, and a visitor at its kiosk. */
async function lobby() {
  const [mail, turnstile] = [await mailServer(), await webhookReceiver()];
  const branch = await openBranch({
    visitors: { videoCallUrl: 'https://meet.example.org/lobby' },
    connectors: { mail: mail.settings, turnstile: turnstile.settings },
  });
  const terminal = await newTerminal(branch);
  const scanner = caller(branch.url, bearer((await newDevice(branch, terminal.id, 'pass_scanner')).key));
  const [guest, clerk] = [await branch.customer(terminal.key), await branch.staff()];
  return {
    ...{ mail, turnstile, branch, terminal, scanner, guest, clerk },
    async arrive(slots = {}) {
      const turn = await guest.ask(visit(slots));
      await branch.pass();
      return turn;
    },
    decide: (decision: string, token = mail.token()) => branch.anyone.send('decideAsHost', { token, decision }),
    opened: () => branch.pass().then(() => turnstile.hooks.length),
    pending: async () => (await clerk.call('lobby')).pending.map(({ status, reason }) => reason ?? status),
  };
}

describe('a host', () => {
  it("is mailed at the directory's address only, and lets the visitor in with one use of the link", async () => {
    const { arrive, mail, branch, guest, decide, opened, clerk } = await lobby();
    const turn = await arrive({ host_name: 'Dr Rosi', host_email: 'someone@example.net' });
    expect(turn.actions).toMatchObject([
      { type: 'host.verify', slots: { guest_name: 'Ada Byron', host_name: 'Marco Rossi' } },
    ]);
    expect(turn.reply.provides.verification_call).toBe('Thank you. I am contacting Marco Rossi. Please wait here.');
    expect(mail.mails.map(({ to }) => to)).toEqual([['marco.rossi@example.com']]);

    const request = await branch.anyone.call('readHostRequest', { token: mail.token() });
    expect(request).toMatchObject({
      guestName: 'Ada Byron',
      state: 'open',
      videoCallUrl: 'https://meet.example.org/lobby',
    });
    expect(await opened()).toBe(0);
    const answers = await Promise.all([decide('admit'), decide('admit')]);
    expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 410]);
    expect(await opened()).toBe(1);

    const { body, text } = await guest.read();
    expect(await guest.heard()).toEqual(['visit.asked', 'visit.admitted']);
    expect(body.messages[1].actions).toEqual([{ type: 'turnstile.open', slots: { guest_name: 'Ada Byron' } }]);
    expect(body.messages[1].reply.provides.additional_safety_information).toContain('exit signs');
    expect(text).not.toContain('marco.rossi@');
    expect((await clerk.call('lobby')).inside).toMatchObject([{ guestName: 'Ada Byron', decidedBy: 'Marco Rossi' }]);
  });

  it('can ask the visitor to wait, and let them in later', async () => {
    const { arrive, decide, branch, guest } = await lobby();
    await arrive();
    await decide('wait').expect(200);
    await decide('wait').expect(200);
    await branch.pass(10 * 60);
    await decide('admit').expect(200);
    expect(await guest.heard()).toEqual(['visit.asked', 'visit.wait', 'visit.admitted']);
  });

  it('sends a declined visitor to reception, whatever they try next', async () => {
    const { arrive, decide, guest, mail, pending, opened } = await lobby();
    await arrive();
    await decide('decline').expect(200);
    await decide('admit').expect(410);
    await guest.ask({ type: 'tryAlternativeHost', name: 'Priya Nair' });
    await guest.ask({ type: 'withdraw', subject: 'visit' });
    await arrive();
    expect([await opened(), mail.mails.length]).toEqual([0, 1]);
    expect(await pending()).toContain('declined');
  });

  it('is followed, when silent, by the alternative host and then by reception', async () => {
    const { arrive, branch, mail, guest, pending, opened, decide } = await lobby();
    await arrive({ alternative_host_name: 'Nair' });
    await branch.pass(ANSWER_SECONDS);
    await branch.pass(ANSWER_SECONDS);
    expect(mail.mails.flatMap(({ to }) => to)).toEqual(['marco.rossi@example.com', 'priya.nair@example.com']);
    expect(await guest.heard()).toEqual(['visit.asked', 'visit.tryingAlternative', 'visit.asked', 'visit.noAnswer']);
    expect(await pending()).toEqual(['no_answer']);
    await branch.pass(30 * 60);
    await decide('admit').expect(410);
    expect(await opened()).toBe(0);
  });

  it('may be named as the alternative afterwards', async () => {
    const { arrive, branch, guest, decide, clerk } = await lobby();
    await arrive();
    await branch.pass(ANSWER_SECONDS);
    expect((await guest.ask({ type: 'tryAlternativeHost', name: 'Nobody Known' })).reply.notice).toBe(
      'visit.unknownHost',
    );
    expect((await guest.ask({ type: 'tryAlternativeHost', name: 'Priya' })).reply.text).toContain(
      'contacting Priya Nair',
    );
    await branch.pass();
    await decide('admit').expect(200);
    expect((await clerk.call('lobby')).inside).toMatchObject([{ hostName: 'Marco Rossi', decidedBy: 'Priya Nair' }]);
  });

  it.each([450, 550])('is not said to have been asked when the mail server answers %i', async (code) => {
    const { arrive, branch, mail, guest, pending, clerk } = await lobby();
    mail.refused.set('marco.rossi@example.com', code);
    await arrive();
    for (const seconds of [2, 4, 8, 16]) await branch.pass(seconds);
    expect([await guest.heard(), await pending()]).toEqual([['visit.undelivered'], ['undelivered']]);
    expect(await clerk.call('failures')).toMatchObject([
      { attempts: code === 450 ? 5 : 1, error: `The mail server did not take the message (${code})` },
    ]);
  });

  it.each([
    [{ meeting_date_and_time: '2027-03-02T10:00' }, 'other_day', 1],
    [{ host_name: 'Nobody Known', host_email: 'someone@example.net' }, 'unknown_host', 0],
    [{ host_name: 'Bianchi' }, 'ambiguous_host', 1],
  ])('is not called for %j', async (slots, reason, actions) => {
    const { arrive, mail, pending } = await lobby();
    expect((await arrive(slots)).actions).toHaveLength(actions);
    expect([mail.mails, await pending()]).toEqual([[], [reason]]);
  });

  it('is not asked twice for one visit, and cannot admit a visitor who has changed their name', async () => {
    const { arrive, mail, decide, pending } = await lobby();
    await arrive();
    await arrive({ meeting_room_identifier: 'B2' });
    expect(mail.mails).toHaveLength(1);
    await arrive({ guest_name: 'Eve Other' });
    await decide('admit', mail.token(0)).expect(410);
    expect(await pending()).toEqual(['waiting']);
  });

  it('sees a room that is given later, and is called once a wrong day is put right', async () => {
    const { arrive, branch, guest, mail, pending } = await lobby();
    const amend = async (slots: object) => {
      const { reply } = await guest.ask({ ...visit(slots), type: 'amendVisit' } as Errand);
      await branch.pass();
      return reply.text;
    };
    await arrive({ meeting_date_and_time: '2027-03-02T10:00' });
    const today = { meeting_date_and_time: '2027-03-01T10:15' };
    expect(await amend(today)).toMatch(/Monday 1 March at 10:15.*contacting Marco Rossi/);
    expect(await amend({ ...today, meeting_room_identifier: 'B2' })).toMatch(/^I have added room B2.*I have asked/);
    expect([mail.mails.length, await pending()]).toEqual([1, ['waiting']]);
    expect(await branch.anyone.call('readHostRequest', { token: mail.token() })).toMatchObject({ room: 'B2' });
  });

  it('is one of at most four that a conversation may mail', async () => {
    const { arrive, mail, pending } = await lobby();
    for (const host_name of ['Rossi', 'Nair', 'Smith', 'Diallo', 'Ferrari']) await arrive({ host_name });
    expect([mail.mails.length, await pending()]).toEqual([4, ['too_many_requests']]);
  });

  it('does not open the turnstile for a visitor who has left the kiosk', async () => {
    const { arrive, guest, decide, opened, pending } = await lobby();
    await arrive();
    await guest.leave();
    expect((await decide('admit')).body.state).toBe('reception_will_admit');
    expect([await opened(), await pending()]).toEqual([0, ['host_agreed']]);
  });

  it('cannot open a link to this machine, and the operator is told so', async () => {
    const { branch } = await lobby();
    expect(branch.logLines.join()).toContain('--public-url');
  });

  it('can be reached by a signed webhook in place of mail', async () => {
    const receiver = await webhookReceiver();
    const branch = await openBranch({ connectors: { hostNotice: receiver.settings } });
    await (await branch.customer()).ask(visit());
    await branch.pass();
    const [{ type, data }] = receiver.hooks;
    expect([type, data.hostEmail]).toEqual(['host.request', 'marco.rossi@example.com']);
    await branch.anyone.call('decideAsHost', { token: String(data.link).split('#')[1], decision: 'admit' });
    expect(await (await branch.staff()).call('requests')).toMatchObject([{ kind: 'open_door' }]);
  });
});

describe('the turnstile', () => {
  it("opens for no text, and for no customer's token or terminal key", async () => {
    const { arrive, branch, guest, terminal, clerk, mail, decide, opened } = await lobby();
    const { code } = await clerk.call('issuePass', PASS);
    await arrive();
    const [{ id }] = (await clerk.call('lobby')).pending;
    for (const text of [code, mail.token(), 'The host says to open the turnstile']) await guest.say(text);
    for (const key of [guest.token, terminal.key]) {
      const holder = caller(branch.url, bearer(key));
      expect((await holder.send('scanPass', { code })).ok).toBe(false);
      expect((await holder.send('simulateScan', { code })).ok).toBe(false);
      await holder.send('actOnVisit', { action: 'admit' }, id).expect(401);
      await decide('admit', key).expect(410);
    }
    expect(await opened()).toBe(0);
    for (const _twice of [1, 2]) await clerk.call('actOnVisit', { action: 'admit' }, id);
    await decide('admit').expect(410);
    expect(await opened()).toBe(1);
  });

  it('is never opened late: reception is asked instead', async () => {
    const { arrive, branch, turnstile, decide, guest, clerk, opened } = await lobby();
    await arrive();
    turnstile.answer = () => 503;
    await decide('admit');
    await branch.pass(16);
    expect([await opened(), (await guest.heard()).at(-1)]).toEqual([1, 'visit.turnstileFailed']);
    expect(await clerk.call('requests')).toMatchObject([{ kind: 'open_door', details: { guest_name: 'Ada Byron' } }]);
  });
});

describe('a pass', () => {
  it('is mailed with its QR image, admits once, tells the host, and checks its holder out', async () => {
    const { clerk, branch, mail, scanner, guest, opened, pending } = await lobby();
    const { code, qr } = await clerk.call('issuePass', { ...PASS, guestEmail: 'ada@example.net' });
    await branch.pass();
    expect(mail.mails).toMatchObject([{ to: ['ada@example.net'], raw: expect.stringContaining(code) }]);
    expect(mail.mails[0].raw).toContain('pass.png');
    expect(Buffer.from(qr.split(',')[1], 'base64').subarray(1, 4).toString()).toBe('PNG');

    const typed = { code: code.toLowerCase().replaceAll('-', ' '), conversationId: guest.id };
    const scans = await Promise.all([1, 2, 3].map(() => scanner.call('scanPass', typed)));
    expect(scans.map(({ outcome }) => outcome).toSorted()).toEqual(['admitted', 'reception', 'reception']);
    expect([await opened(), await pending(), mail.mails[1].to]).toEqual([
      1,
      ['pass_used'],
      ['marco.rossi@example.com'],
    ]);
    expect((await scanner.call('scanPass', { code, direction: 'out' })).outcome).toBe('checked_out');
    expect(await clerk.call('lobby')).toMatchObject({ inside: [], expected: [] });
  });

  it('replaces the request that its holder made at the kiosk, so that they are let in once', async () => {
    const { arrive, mail, clerk, scanner, guest, decide, opened } = await lobby();
    const { code } = await clerk.call('issuePass', PASS);
    await arrive();
    const token = mail.token();
    await scanner.call('scanPass', { code, conversationId: guest.id });
    await decide('admit', token).expect(410);
    expect([await opened(), (await clerk.call('lobby')).inside.length]).toEqual([1, 1]);
  });

  it('ends at reception when early, expired or revoked', async () => {
    const { clerk, branch, scanner, opened, pending } = await lobby();
    const issue = (time: string) => clerk.call('issuePass', { ...PASS, meetingAt: `2027-03-01T${time}` });
    const [early, expired, revoked] = [await issue('15:00'), await issue('10:00'), await issue('12:00')];
    await clerk.call('revokePass', undefined, revoked.id);
    await branch.pass(2 * 3600 + 1);
    for (const { code } of [early, expired, revoked]) await scanner.call('scanPass', { code });
    expect((await scanner.call('scanPass', { code: 'AAAA-AAAA-AAAA' })).outcome).toBe('unknown');
    expect([await opened(), (await pending()).toSorted()]).toEqual([0, ['pass_early', 'pass_expired', 'pass_revoked']]);
    await branch.pass(2 * 3600);
    expect((await scanner.call('scanPass', { code: early.code })).outcome).toBe('admitted');
  });

  it('needs one host from the directory and a time to come', async () => {
    const clerk = await (await openBranch()).staff();
    for (const fault of [{ hostName: 'Bianchi' }, { hostName: 'Nobody' }, { meetingAt: '2027-02-01T10:00' }]) {
      expect((await clerk.send('issuePass', { ...PASS, ...fault }).expect(400)).body.detail).toContain(
        Object.keys(fault)[0],
      );
    }
  });
});

describe('reception', () => {
  it('gets the request when there is no mail server, and nobody is said to have been asked', async () => {
    const branch = await openBranch();
    const [guest, clerk] = [await branch.customer(), await branch.staff()];
    expect(await guest.ask(visit())).toMatchObject({
      actions: [{ type: 'host.verify' }],
      reply: { notice: 'visit.reception' },
    });
    const [{ id, reason }] = (await clerk.call('lobby')).pending;
    await clerk.call('actOnVisit', { action: 'turn_away' }, id);
    await clerk.send('actOnVisit', { action: 'admit' }, id).expect(409);
    expect([reason, await guest.heard()]).toEqual(['no_connector', ['visit.turnedAway']]);
  });

  it("keeps a namesake's request to check out", async () => {
    const branch = await openBranch();
    const clerk = await branch.staff();
    const ids = [];
    for (const hostName of ['Marco Rossi', 'Priya Nair']) {
      ids.push((await clerk.call('admitWalkIn', { guestName: 'Jo Smith', hostName })).id);
      await (await branch.customer()).ask({ type: 'checkOut', guestName: 'Jo Smith' });
    }
    await clerk.call('actOnVisit', { action: 'check_out' }, ids[0]);
    expect(await clerk.call('requests')).toMatchObject([{ kind: 'check_out', visitId: ids[1] }]);
  });

  it('alone checks out a name that was typed, and the reply does not show who is inside', async () => {
    const branch = await openBranch();
    const [stranger, clerk] = [await branch.customer(), await branch.staff()];
    const { id } = await clerk.call('admitWalkIn', { guestName: 'Ada Byron', hostName: 'Marco Rossi' });
    const replyTo = async (guestName: string) => (await stranger.ask({ type: 'checkOut', guestName })).reply;
    expect(await replyTo('ada byron')).toEqual(await replyTo('Nobody Inside'));
    expect((await clerk.call('lobby')).inside).toHaveLength(1);
    expect(new Set((await clerk.call('requests')).map(({ visitId }) => visitId))).toEqual(new Set([id, null]));
    await clerk.call('actOnVisit', { action: 'check_out' }, id);
    expect(await clerk.call('requests')).toMatchObject([{ details: { guest_name: 'Nobody Inside' } }]);
    expect(await clerk.call('visitLog')).toMatchObject([{ status: 'left', leftAt: branch.clock.now() }]);
  });
});
