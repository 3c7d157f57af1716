import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { describe } from 'vitest';

const MISSING = 'No Chromium was found. Put chromium on PATH, or name the program in CHROMIUM_PATH.';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** Without these, Chromium calls its maker's servers at every start. */
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));

if (!executablePath && process.env.CI === 'true') throw new Error(MISSING);
if (!executablePath) process.stderr.write(`Skipping browser tests. ${MISSING}\n`);

export const describeInBrowser = describe.skipIf(!executablePath);

export const launchChromium = () => chromium.launch({ executablePath, args: FLAGS });
