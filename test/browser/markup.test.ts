import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import type { Errand } from '../../src/dialogue/errand.js';
import { standInAssistant } from '../support/stand-in-assistant.js';
import { useBranch } from './support/branch.js';
import { describeInBrowser } from './support/chromium.js';
import { button, panel, say, shows } from './support/gestures.js';

const MARKUP = '<img src=x class=planted><b class=planted>Eve</b>';

const ERRANDS: Errand[] = [
  { type: 'issueTicket', service: 'bill_payment', details: { note: MARKUP } },
  { type: 'recordRequest', task: 'lost_property', slots: { item: MARKUP } },
  { type: 'verifyVisitor', slots: { guest_name: MARKUP, host_name: 'Marco Rossi' } },
];

/** The real assistant would reject markup as a name. This one passes it to every place that words can reach. */
const credulous = standInAssistant((text) => ({
  errands: ERRANDS,
  unanswered: true,
  state: { task: 'building_access', slots: { guest_name: text } },
  understood: [{ slot: 'guest_name', label: 'Name', display: text, change: 'Change the name' }],
}));

async function staysText(page: Page, selector: string) {
  await shows(page.locator(selector), MARKUP);
  expect(await page.locator('.planted').count()).toBe(0);
}

describeInBrowser('markup that a customer types', () => {
  const branch = useBranch({ assistant: credulous });

  it('stays text on every screen', async () => {
    const kiosk = await branch.open('/');
    await button(kiosk, 'Inspector').click();
    await say(kiosk, MARKUP);
    for (const part of ['[role=log]', '.understood', '.inspector']) await staysText(kiosk, part);
    await staysText(await branch.open(await branch.hostLink(MARKUP)), 'h1');

    const page = await branch.openConsole('queue');
    await page.getByRole('textbox', { name: 'My counter' }).fill('<b class=planted>');
    await button(page, 'Call next').click();
    await staysText(page, '.counter');
    for (const title of ['Visitors', 'Requests', 'Insights', 'Review']) {
      await page.getByRole('navigation').getByRole('link', { name: title }).click();
      await shows(page.locator('h1'), title);
      await staysText(page, 'main');
    }
    await page.getByRole('link', { name: 'Conversations' }).click();
    await panel(page, 'Live now').getByRole('link').click();
    await staysText(page, '[role=log]');

    const board = await branch.open('/board');
    await shows(board.locator('main'), 'Counter <b class=planted>');
    expect(await board.content()).not.toContain('Eve');
  });
});

describeInBrowser('a demo', () => {
  const branch = useBranch({ assistant: credulous, settings: { demo: true } });

  it('says on every page and on its cards that it is simulated', async () => {
    for (const path of ['/staff', '/board', '/host']) {
      await shows(panel(await branch.open(path), 'Service status'), 'simulated');
    }
    const kiosk = await branch.open('/');
    await say(kiosk, 'Eve');
    await shows(panel(kiosk, 'Service status'), 'simulated');
    await shows(kiosk.getByRole('article', { name: 'Your visit' }), 'Simulated');
  });
});
