// `npm run screenshots`: every screen at every size into test-results/screens, and the README's two into docs/images.
import { copyFileSync } from 'node:fs';
import { beforeAll, it } from 'vitest';
import { useBranch } from './support/branch.js';
import { fillBranch, SIZES, type Stop, tourBoard, tourConsole, tourKiosk } from './support/tour.js';

const FOLDER = 'test-results/screens';

const branch = useBranch();

const photograph: Stop = async (name, page) => {
  await page.mouse.move(0, 0);
  for (const [size, viewport] of Object.entries(SIZES).reverse()) {
    await page.setViewportSize(viewport);
    await page.screenshot({ path: `${FOLDER}/${name}-${size}.png` });
  }
};

beforeAll(() => fillBranch(branch));

it('photographs the kiosk', async () => {
  await tourKiosk(branch, photograph);
  copyFileSync(`${FOLDER}/inspector-desktop.png`, 'docs/images/kiosk.png');
});

it('photographs the console', async () => {
  await tourConsole(branch, photograph);
  copyFileSync(`${FOLDER}/queue-desktop.png`, 'docs/images/console.png');
});

it('photographs the board', () => tourBoard(branch, photograph));
