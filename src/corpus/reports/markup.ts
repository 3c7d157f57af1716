import { escapeUTF8 } from 'entities';

/** Any text as XML or HTML text. XML has no way to write control characters or half a surrogate pair. */
export const escaped = (text: string | number): string =>
  escapeUTF8(String(text).replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '));
