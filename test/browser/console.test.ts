import { expect, it } from 'vitest';
import { useBranch } from './support/branch.js';
import { describeInBrowser } from './support/chromium.js';
import { branchTime, button, card, isGone, orderTopUp, panel, say, shows, submit, tap } from './support/gestures.js';

describeInBrowser('the staff console', () => {
  const branch = useBranch();

  it('creates a manager from a setup link, who adds a clerk with fewer sections', async () => {
    const page = await branch.open(await branch.setupPath());
    await submit(
      page,
      { Name: 'Second Manager', Login: 'second', Password: 'another long password' },
      'Create and sign in',
    );
    await page.getByRole('link', { name: 'Staff' }).click();
    await button(page, 'Add a login').click();
    await submit(page, { Name: 'Sample Clerk', Login: 'clerk', Password: 'a third long password' }, 'Add');
    await shows(panel(page, 'Logins'), 'Sample Clerk');
    await button(page, 'Sign out').click();

    await submit(page, { Login: 'clerk', Password: 'a wrong password' }, 'Sign in');
    await page
      .getByRole('alert')
      .getByText(/password/)
      .waitFor();
    await submit(page, { Password: 'a third long password' }, 'Sign in');
    await shows(page.getByRole('heading', { level: 1 }), 'Queue');
    expect(await page.getByRole('navigation').textContent()).not.toContain('Insights');
  });

  it('runs the queue with one key an action, while the board follows and chimes', async () => {
    const take = async () => (await branch.converse(['Get a queue ticket', 'Bill payment'])).ticket_number ?? '';
    const [first, second] = [await take(), await take()];
    const board = await branch.open('/board');
    await board.getByRole('heading').click();
    await board.evaluate(() => {
      Object.assign(OscillatorNode.prototype, { stop: () => document.body.setAttribute('data-chimed', '') });
    });
    const page = await branch.openConsole('queue');
    const counter = panel(page, 'My counter');
    await shows(panel(page, 'Waiting'), second);

    await page.keyboard.press('n');
    await shows(counter, first);
    await shows(board.locator('.latest'), first);
    await page.keyboard.press('s');
    await shows(panel(page, 'Did not show'), first);
    await page.keyboard.press('n');
    await shows(counter, second);
    await page.keyboard.press('t');
    await page.getByRole('radio', { name: 'Parcel shipping' }).check();
    await button(page.getByRole('dialog'), 'Transfer').click();
    await isGone(page.getByRole('dialog'));
    await shows(panel(page, 'Waiting'), 'Parcel shipping');
    await page.keyboard.press('n');
    await shows(counter, 'Parcel shipping');

    if (await button(board, 'Turn the chime on').isVisible()) await button(board, 'Turn the chime on').click();
    await isGone(button(board, 'Turn the chime on'));
    await board.evaluate(() => document.body.removeAttribute('data-chimed'));
    await page.keyboard.press('r');
    await board.locator('[data-chimed]').waitFor();
    await page.keyboard.press('d');
    await shows(counter, 'Counter 1 is free');
  });

  it('takes the money for a top-up at the counter', async () => {
    const kiosk = await branch.open('/');
    await orderTopUp(kiosk);
    await shows(card(kiosk, 'Payment'), 'Pay at the counter');
    const page = await branch.openConsole('queue');
    await button(page, 'Call next').click();
    await shows(panel(page, 'My counter'), 'To collect: €20.00');
    await button(page, /Mark paid/).click();
    await button(page.getByRole('dialog'), 'Mark paid').click();
    await shows(card(kiosk, 'Payment'), 'Your phone is topped up');
    await page.getByRole('link', { name: 'Orders' }).click();
    await shows(panel(page, 'All orders'), 'Credited');
  });

  it('takes a conversation over and hands it back', async () => {
    const page = await branch.openConsole('queue');
    await panel(page, 'Waiting').waitFor();
    const kiosk = await branch.open('/');
    await tap(kiosk, 'Get a person');
    await page.getByRole('link', { name: 'A customer is asking for a person' }).click();
    await page.getByRole('link', { name: 'Wants a person' }).click();
    await button(page, 'Take over').click();
    await submit(page, { 'Message to the customer': 'How can I help?' }, 'Send');
    await shows(kiosk.locator('.from-clerk'), 'How can I help?');

    const replies = kiosk.locator('.from-assistant');
    const before = await replies.count();
    await say(kiosk, 'I want to send a parcel');
    await shows(page.getByRole('log'), 'I want to send a parcel');
    expect(await replies.count()).toBe(before);
    await button(page, 'Hand back').click();
    await shows(kiosk.getByRole('log'), 'The automated assistant is back');
    await say(kiosk, 'I want to send a parcel');
    expect(await replies.count()).toBeGreaterThan(before);
  });

  it('admits a visitor, issues a pass, and prints who is inside', async () => {
    await branch.converse(['Check in as a visitor', 'My name is Paolo Verdi', 'I am here to see Marco Rossi', 'Yes']);
    const page = await branch.openConsole('visitors');
    await button(page, 'Let in: Paolo Verdi').click();
    await shows(panel(page, 'In the building'), 'Paolo Verdi');

    await button(page, 'Expect a guest').click();
    const guest = { "Visitor's name": 'Omar Haddad', Host: 'Bianchi', Meeting: branchTime(Date.now()) };
    await submit(page.getByRole('dialog'), guest, 'Issue the pass');
    await shows(page.getByRole('dialog'), 'Anna Bianchi or Luca Bianchi');
    await submit(page.getByRole('dialog'), { Host: 'Anna Bianchi' }, 'Issue the pass');
    await page.getByAltText('The pass as a QR code').waitFor();
    await button(page, 'Close').click();
    await shows(panel(page, 'Expected guests'), 'Omar Haddad');

    await page.emulateMedia({ media: 'print' });
    const paper = await page.locator('body').innerText();
    expect(paper).toContain('Paolo Verdi');
    expect(paper).not.toMatch(/Omar Haddad|Check out|Queue/);
  });

  it('leads from a chart to its transcripts', async () => {
    await branch.converse(['Get a queue ticket', 'Phone top-up']);
    const page = await branch.openConsole('insights');
    await button(page, /Request ticket \d+ completed/).click();
    await button(page.getByRole('dialog'), /Transcript/)
      .first()
      .click();
    await shows(page.getByRole('log'), 'Get a queue ticket');
  });

  it('turns an unanswered question into a fix, and undoes it', async () => {
    const question = 'Can I renew my fishing licence here?';
    const answer = 'Fishing licences are renewed at counter 9.';
    await branch.converse([question]);
    const page = await branch.openConsole('review');
    await button(page, `Write the answer: ${question}`).click();
    await submit(page, { 'The assistant answers': answer }, 'Save the fix');
    await shows(panel(page, 'Fixes in force'), answer);
    const kiosk = await branch.open('/');
    await say(kiosk, question);
    await shows(kiosk.getByRole('log'), answer);

    await button(page, `Undo: ${question}`).click();
    await button(page.getByRole('dialog'), 'Undo').click();
    await shows(panel(page, 'To review'), question);
  });

  it('adds a terminal whose link starts a kiosk, until it is revoked', async () => {
    const page = await branch.openConsole('terminals');
    await button(page, 'Add a terminal').click();
    await page.getByLabel('Top up a phone').uncheck();
    await submit(page, { Name: 'Lobby' }, 'Add');
    const kiosk = await branch.open(await page.getByText('/#key=').innerText());
    await button(kiosk, 'Send a parcel').waitFor();
    expect(await button(kiosk, 'Top up a phone').count()).toBe(0);
    await tap(kiosk, 'Send a parcel');

    await button(page, 'Close').click();
    await button(page, 'Revoke: Lobby').click();
    await button(page.getByRole('dialog'), 'Revoke').click();
    await shows(kiosk.getByRole('heading'), 'This kiosk is not in service');
  });

  it("counts a person's data before it erases any", async () => {
    const { id } = await branch.staffCall('post', 'visits', { guestName: 'Laura Conti', hostName: 'Priya Nair' });
    await branch.staffCall('post', `visits/${id}/actions`, { action: 'check_out' });
    const log = async () => JSON.stringify(await branch.staffCall('get', 'visits'));
    const page = await branch.openConsole('privacy');
    await submit(page, { 'Name, phone number or e-mail address': 'Laura Conti' }, 'Find their data');
    await button(page, 'Erase for good').waitFor();
    expect(await log()).toContain('Laura Conti');
    await button(page, 'Erase for good').click();
    await shows(page.getByRole('status'), 'Erased');
    expect(await log()).not.toContain('Laura Conti');
  });
});
