import { randomInt } from 'node:crypto';
import { hashSecret } from '../../store/secrets.js';

/** Without 0, 1, I, L, O and U, which are easily misread. Twelve of these hold 58 bits. */
const SYMBOLS = '23456789ABCDEFGHJKMNPQRSTVWXYZ';

const group = (): string => Array.from({ length: 4 }, () => SYMBOLS[randomInt(SYMBOLS.length)]).join('');

export const newPassCode = (): string => [group(), group(), group()].join('-');

/** The same however the code is spaced and capitalised, and whatever a scanner's keyboard layout makes of its dashes. */
export const hashPassCode = (code: string): string => hashSecret(code.toUpperCase().replace(/[^A-Z0-9]/g, ''));

export const qrImage = async (code: string): Promise<Buffer> => (await import('qrcode')).toBuffer(code, { scale: 10 });
