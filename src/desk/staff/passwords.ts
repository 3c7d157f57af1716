import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

const KEY_BYTES = 32;
/** OWASP's setting for 16 MiB of memory. A hash names its scheme, so that a later version can tell it from its own. */
const COST = { N: 2 ** 14, r: 8, p: 5 };
const SCHEME = 'scrypt-14-8-5';

const derive = (password: string, salt: string): Promise<Buffer> =>
  new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, COST, (error, key) => (error ? reject(error) : resolve(key)));
  });

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return [SCHEME, salt, (await derive(password, salt)).toString('hex')].join(':');
}

/** Takes as long when there is no hash, so that the time does not show which logins exist. */
export async function passwordFits(password: string, hash: string | undefined): Promise<boolean> {
  const [, salt = '', key] = hash?.split(':') ?? [];
  const derived = await derive(password, salt);
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'hex'));
}
