import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { loadKiosk } from '../config/kiosk.js';
import { loadRules } from '../config/rules.js';
import { loadWording } from '../config/wording.js';
import type { Screen } from '../contract/screen.js';
import { loadBranch } from '../desk/config/branch.js';
import { warningSeconds } from '../engine/conversations/idle.js';
import type { Settings } from './settings.js';

/** What the pages take from the config. */
export interface Screens {
  screen: Screen;
  stylesheet: string;
  logo: { extension: string; bytes: Buffer };
}

export function loadScreens({ locations: { config }, demo, idleSeconds: longestIdle }: Settings): Screens {
  const { colours, logo, ...kiosk } = loadKiosk(config);
  const idleSeconds = Math.min(kiosk.idleSeconds, longestIdle);
  return {
    screen: {
      ...kiosk,
      timeZone: loadRules(config).timeZone,
      currency: loadBranch(config).currency,
      askForPerson: loadWording(config).buttons.person,
      idleSeconds,
      warningSeconds: warningSeconds(idleSeconds),
      demo,
    },
    stylesheet: `:root { --primary: ${colours.primary}; --accent: ${colours.accent}; }\n`,
    logo: { extension: extname(logo), bytes: readFileSync(logo) },
  };
}
