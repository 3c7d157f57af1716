import { type Outline, OutlineBuilder } from './outline.js';

const BULLET = /^([-*•–▪◦]|\(?\d{1,2}[.)]|\(?[a-z]\))\s+/;
const UNDERLINE = /^[-=_*]{3,}$/;
const MAX_HEADING_CHARS = 60;
const MAX_TITLE_CHARS = 110;

/** Text has no markup, so a heading is a line without a full stop that stands between sentences. */
function isHeading(line: string, before: string, after: string): boolean {
  const startsAfresh = /(^|[.!?])$/.test(before) && /^[\p{Lu}\d]/u.test(line) && !BULLET.test(line);
  const endsThere = /^\p{Lu}/u.test(after) || BULLET.test(after);
  return !/[.,;:!]$/.test(line) && startsAfresh && endsThere;
}

/** Finds paragraphs, lists and headings in lines that may be wrapped at any width, as a PDF's are. */
export function outlineOfText(text: string): Outline {
  const lines = text
    .trim()
    .split(/\r\n|[\r\n\f]/)
    .map((line) => line.trim())
    .filter((line) => !UNDERLINE.test(line));
  const builder = new OutlineBuilder();
  let running = '';
  let isItem = false;
  let underHeading = false;
  const flush = (): void => {
    builder.block(running, isItem);
    running = '';
    isItem = false;
  };
  for (const [index, line] of lines.entries()) {
    const after = lines[index + 1] || lines[index + 2] || '';
    // Of several short lines in a row only the first can be a heading: the rest are content, such as opening hours.
    const mayHead: boolean = !underHeading && line.length <= (index === 0 ? MAX_TITLE_CHARS : MAX_HEADING_CHARS);
    const heads: boolean = mayHead && isHeading(line, running, after);
    const leavesList = isItem && /[.!?]$/.test(running) && /^\p{Lu}/u.test(line);
    if (!line || heads || leavesList || BULLET.test(line)) flush();
    if (!line) continue;
    underHeading = heads && Boolean(builder.outline.title || builder.outline.blocks.length > 0);
    if (heads) builder.heading(builder.outline.title ? 2 : 1, line);
    else if (/\p{L}-$/u.test(running.slice(-2))) running += line;
    else running += ` ${line.replace(BULLET, '')}`;
    isItem ||= BULLET.test(line);
  }
  flush();
  return builder.outline;
}
