/** A text in lower case and without accents. */
export const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Lower-case words without accents or punctuation. */
export const plainWords = (text: string): string[] => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
