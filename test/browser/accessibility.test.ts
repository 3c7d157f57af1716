import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { beforeAll, expect, it } from 'vitest';
import { useBranch } from './support/branch.js';
import { describeInBrowser } from './support/chromium.js';
import { fillBranch, SIZES, type Stop, tourBoard, tourConsole, tourKiosk } from './support/tour.js';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

async function faultsOf(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const { axe: inPage } = window as unknown as { axe: typeof axe };
    // axe does not judge contrast on an element with a gradient, even one that only draws a stripe along its edge.
    const plain = new CSSStyleSheet();
    plain.replaceSync('* { background-image: none !important }');
    document.adoptedStyleSheets = [plain];
    const { violations } = await inPage.run({ runOnly, resultTypes: ['violations'] });
    const sideways = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
    return [...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), ...sideways];
  }, TAGS);
}

const audit: Stop = async (name, page) => {
  for (const viewport of [SIZES.phone, SIZES.desktop]) {
    await page.setViewportSize(viewport);
    expect.soft(await faultsOf(page), `${name}, ${viewport.width} pixels wide`).toEqual([]);
  }
};

describeInBrowser('WCAG 2.2 AA, on a desktop and on a phone', { timeout: 600_000 }, () => {
  const branch = useBranch();
  beforeAll(() => fillBranch(branch));

  it("finds no fault on the kiosk's screens or the host's page", () => tourKiosk(branch, audit));
  it('finds no fault in the console', () => tourConsole(branch, audit));
  it('finds no fault on the board', () => tourBoard(branch, audit));

  it('does find faults that are planted', async () => {
    const page = await branch.open('/staff');
    await page.locator('.letter').evaluate((letter) => {
      letter.style.color = '#ccc';
      letter.insertAdjacentHTML('beforeend', '<div class="tags"><button>i</button><button>i</button></div>');
    });
    const faults = (await faultsOf(page)).join('\n');
    expect(faults).toContain('color-contrast');
    expect(faults).toContain('target-size');
  });
});
