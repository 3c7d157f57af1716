import type { Page } from 'playwright-core';
import type { Branch } from './branch.js';
import {
  adviseOnParcel,
  branchTime,
  button,
  card,
  checkIn,
  idleUntilWarned,
  isGone,
  orderTopUp,
  say,
  shows,
  submit,
  tap,
} from './gestures.js';

export const SIZES = {
  desktop: { width: 1440, height: 900 },
  kiosk: { width: 1080, height: 1920 },
  phone: { width: 360, height: 740 },
};

/** Called at every screen of the product, once it is complete. */
export type Stop = (name: string, page: Page) => Promise<void>;

const DESKTOP = { viewport: SIZES.desktop };
const PARCEL = ['Send a parcel', 'It weighs 7 kg and goes to Spain', 'Standard', 'Yes', 'Get a ticket for this'];
const ticketFor = (service: string) => ['Get a queue ticket', service];

/** Invented customers, so that the lists and charts have something to show. */
export async function fillBranch(branch: Branch) {
  const { key } = await branch.addTerminal('Main hall', 'card_reader');
  const services = ['Bill payment', 'Bill payment', 'Phone top-up', 'Parcel shipping', 'Bill payment', 'Phone top-up'];
  for (const service of services.slice(0, 3)) await branch.converse(ticketFor(service), key);
  await branch.converse(PARCEL, key);
  for (const service of services) await branch.converse(ticketFor(service), key);
  for (const counter of ['2', '3', '4', '1']) await branch.staffCall('post', 'queue/next', { counter });

  await branch.converse(['Top up a phone', 'My number is 333 765 4321', 'TIM', '10 euro', 'Yes']);
  await branch.converse(
    ['Check in as a visitor', 'My name is Paolo Verdi', 'I am here to see Peter Brown', 'Yes'],
    key,
  );
  await branch.converse(['Can I renew my fishing licence here?'], key);
  await branch.converse(
    ['Send a parcel', 'To Austria', 'No, I said Australia! You are not listening, this is useless'],
    key,
  );
  await branch.staffCall('post', 'visits', { guestName: 'Laura Conti', hostName: 'Priya Nair', room: '12' });
  const meetingAt = branchTime(Date.now() + 7_200_000);
  await branch.staffCall('post', 'passes', { guestName: 'Omar Haddad', hostName: 'Chen Wei', meetingAt });
}

export async function tourKiosk(branch: Branch, stop: Stop) {
  const { key, deviceKey } = await branch.addTerminal('Entrance', 'pass_scanner');
  const kiosk = await branch.open(`/#key=${key}&scanner=${deviceKey}`, DESKTOP);
  const press = (name: string | RegExp) => button(kiosk, name).click();
  await button(kiosk, 'Send a parcel').waitFor();
  await stop('welcome', kiosk);
  await press('I have a pass');
  await stop('pass', kiosk);
  await press('Close');

  await adviseOnParcel(kiosk);
  await stop('parcel', kiosk);
  await press('Inspector');
  await say(kiosk, 'No, I said 8 kg, not 3');
  await stop('inspector', kiosk);
  await press('Inspector');
  await tap(kiosk, 'Get a ticket for this');
  await stop('ticket', kiosk);
  await press('Contrast');
  await press(/Text size/);
  await press(/Text size/);
  await stop('contrast', kiosk);
  await press('Finish');

  await say(kiosk, 'How much does pet insurance cost?');
  await stop('answer', kiosk);
  await orderTopUp(kiosk);
  await stop('payment', kiosk);
  await press('Finish');

  await checkIn(kiosk, 'Elena Marino');
  await shows(card(kiosk, 'Your visit'), 'Waiting for your host');
  await stop('waiting', kiosk);
  const host = await branch.open(await branch.hostLink('Elena Marino'), DESKTOP);
  await button(host, 'Let them in').waitFor();
  await stop('host', host);
  await button(host, 'Let them in').click();
  await shows(card(kiosk, 'Your visit'), 'Welcome in');

  await kiosk.clock.install();
  await press('Finish');
  await kiosk.getByLabel('Your message').fill('I would like');
  await idleUntilWarned(kiosk);
  await stop('idle', kiosk);
}

export async function tourConsole(branch: Branch, stop: Stop) {
  const page = await branch.open(await branch.setupPath(), DESKTOP);
  await page.getByLabel('Login').waitFor();
  await stop('setup', page);
  await page.getByRole('link', { name: 'I already have a login' }).click();
  await button(page, 'Sign in').waitFor();
  await stop('sign-in', page);
  await branch.signIn(page.context());
  await page.reload();

  async function go(title: string) {
    await page.getByRole('navigation').getByRole('link', { name: title }).click();
    await page.getByRole('heading', { level: 1, name: title, exact: true }).waitFor();
    await isGone(page.getByText('Loading…'));
  }
  for (const title of [
    'Queue',
    'Visitors',
    'Orders',
    'Requests',
    'Insights',
    'Review',
    'Staff',
    'Terminals',
    'Privacy',
  ]) {
    await go(title);
    await stop(title.toLowerCase(), page);
  }
  await go('Review');
  await button(page, /Name the task/)
    .first()
    .click();
  await stop('fix', page);
  await button(page, 'Close').click();

  await branch.converse(['Top up a phone', 'This is the third time I try and it never works!', 'Get a person']);
  await go('Conversations');
  await page.getByRole('link', { name: 'Wants a person' }).click();
  await button(page, 'Take over').waitFor();
  await stop('call-for-help', page);
  await button(page, 'Take over').click();
  await submit(page, { 'Message to the customer': 'Good morning. Let me sort that out for you.' }, 'Send');
  await shows(page.getByRole('log'), 'sort that out');
  await stop('takeover', page);
}

export async function tourBoard(branch: Branch, stop: Stop) {
  const board = await branch.open('/board', DESKTOP);
  await board.getByRole('table').waitFor();
  await stop('board', board);
}
