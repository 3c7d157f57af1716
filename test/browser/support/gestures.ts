import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { PATIENCE } from './branch.js';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const card = (kiosk: Page, name: string) => kiosk.getByRole('article', { name });

export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** Waits until the element holds the text. */
export const shows = (element: Locator, text: string) =>
  expect.poll(async () => (await element.allTextContents()).join('\n'), PATIENCE).toContain(text);

export const isGone = (element: Locator) => expect.poll(() => element.count(), PATIENCE).toBe(0);

/** Does something that takes a turn at the kiosk, and waits until the server has it. */
async function takeTurn(kiosk: Page, gesture: () => Promise<void>) {
  const said = kiosk.locator('.from-customer');
  const before = await said.count();
  await gesture();
  await said.nth(before).waitFor();
  await kiosk.locator('.sending').waitFor({ state: 'detached' });
}

export const tap = (kiosk: Page, name: string | RegExp) => takeTurn(kiosk, () => button(kiosk, name).last().click());

export async function type(kiosk: Page, text: string) {
  await kiosk.getByLabel('Your message').fill(text);
  await kiosk.keyboard.press('Enter');
}

export const say = (kiosk: Page, text: string) => takeTurn(kiosk, () => type(kiosk, text));

/** Fills fields by their labels, and presses the form's button. */
export async function submit(within: Page | Locator, fields: Record<string, string>, name: string) {
  for (const [label, value] of Object.entries(fields)) await within.getByLabel(label, { exact: true }).fill(value);
  await button(within, name).click();
}

export async function adviseOnParcel(kiosk: Page) {
  await tap(kiosk, 'Send a parcel');
  await say(kiosk, 'Germany');
  await say(kiosk, '3 kg');
  await tap(kiosk, 'Express');
  await tap(kiosk, 'Yes');
}

export async function orderTopUp(kiosk: Page) {
  await tap(kiosk, 'Top up a phone');
  await say(kiosk, 'My number is 347 123 4567');
  await say(kiosk, 'Vodafone');
  await tap(kiosk, /20/);
  await tap(kiosk, 'Yes');
}

export async function checkIn(kiosk: Page, guest: string) {
  await tap(kiosk, 'Check in as a visitor');
  await say(kiosk, `My name is ${guest}`);
  await say(kiosk, 'I am here to see Marco Rossi');
  await tap(kiosk, 'Yes');
}

/** The local time at the sample branch, as a form takes it. */
export const branchTime = (at: number) =>
  new Date(at).toLocaleString('sv', { timeZone: 'Europe/Rome' }).replace(' ', 'T').slice(0, 16);

/** Moves the page's clock on, in steps shorter than the warning, until the kiosk asks whether anyone is there. */
export async function idleUntilWarned(kiosk: Page) {
  const warnings = () => kiosk.clock.fastForward(5000).then(() => kiosk.getByRole('alertdialog').count());
  await expect.poll(warnings, PATIENCE).toBe(1);
}
