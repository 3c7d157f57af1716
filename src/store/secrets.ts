import { createHash, randomBytes } from 'node:crypto';

/** Ids begin with the time, so that new rows go to the end of an index however large it has grown. */
export const newId = (): string => Date.now().toString(36) + randomBytes(8).toString('hex');

/** A token or a key. Only its hash is ever stored. */
export const newSecret = (): string => randomBytes(24).toString('base64url');

/** For secrets from `newSecret`, which cannot be guessed and so need no slow hash. Not for passwords. */
export const hashSecret = (secret: string): string => createHash('sha256').update(secret).digest('base64url');
