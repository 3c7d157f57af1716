import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { readYaml } from './read-yaml.js';

const WHITE = '#ffffff';
const INK = '#1b2523';
const COLOUR_FAULT = 'Expected a colour in quotes, such as "#12433c"';

/** Relative luminance, as WCAG defines it. */
function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [...Buffer.from(colour.slice(1), 'hex')]
    .map((byte) => byte / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const contrast = (light: string, dark: string): number => (luminance(light) + 0.05) / (luminance(dark) + 0.05);

const Line = z.string().trim().min(1).max(80);
const Colour = z.string(COLOUR_FAULT).regex(/^#[0-9a-f]{6}$/i, { message: COLOUR_FAULT, abort: true });

const KioskFile = z.strictObject({
  name: Line,
  place: Line.optional(),
  welcome: Line,
  logo: z.string().regex(/\.(svg|png|jpe?g|webp)$/i, 'Expected the name of an SVG, PNG, JPEG or WebP file'),
  colours: z.strictObject({
    // More than WCAG's 4.5, since it is also the colour of text on tinted paper.
    primary: Colour.refine((colour) => contrast(WHITE, colour) >= 5.5, 'Too light to read: choose a darker colour'),
    accent: Colour.refine((colour) => contrast(colour, INK) >= 4.5, 'Too dark to read on: choose a lighter colour'),
  }),
  // Half of it is the warning, which WCAG wants to last 20 seconds.
  idleSeconds: z.number().int().min(40).max(3600),
  inspector: z.boolean(),
});

/** `logo` is the file's whole path. */
export type KioskConfig = z.infer<typeof KioskFile>;

export function loadKiosk(configFolder: string): KioskConfig {
  const logo = KioskFile.shape.logo
    .transform((name) => resolve(configFolder, name))
    .refine((file) => statSync(file, { throwIfNoEntry: false })?.isFile(), 'There is no such file in this folder');
  return readYaml(join(configFolder, 'kiosk.yaml'), KioskFile.extend({ logo }));
}
