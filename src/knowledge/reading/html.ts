import { type ChildNode, type Element, isTag, isText } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { type Outline, OutlineBuilder, squeezed } from './outline.js';

const tags = (names: string): Set<string> => new Set(names.split(' '));
const HIDDEN = tags('head title script style template noscript svg nav button select del s');
const INLINE = tags('a abbr b bdi cite code em font i ins kbd mark q small span strong sub sup time u wbr');
const MINOR_HEADINGS = tags('dt summary caption');
const MINOR_LEVEL = 7;
const MAX_WHOLE_TABLE_CHARS = 280;

const isHidden = (element: Element): boolean => HIDDEN.has(element.name) || 'hidden' in element.attribs;

function textOf(node: ChildNode): string {
  if (isText(node)) return node.data;
  if (!isTag(node) || isHidden(node)) return '';
  const text = node.children.map(textOf).join('');
  return INLINE.has(node.name) ? text : ` ${text} `;
}

/** A row makes sense alone only with its column names: "Box: small; Weight: 5 kg." */
function rowsOf(table: Element): string[] {
  const rows = DomUtils.getElementsByTagName('tr', table).map((row) => row.children.filter(isTag));
  const [first = [], ...others] = rows;
  // Word marks no header row, but a table of two plain columns is usually names and values.
  const hasHeader = others.length > 0 && (first.length > 2 || first.every((cell) => cell.name === 'th'));
  const names = hasHeader ? first.map((cell) => squeezed(textOf(cell))) : [];
  return (hasHeader ? others : rows)
    .map((row) =>
      row
        .map((cell, column) => ({ name: names[column], value: squeezed(textOf(cell)) }))
        .filter(({ value }) => value)
        .map(({ name, value }) => (name ? `${name}: ${value}` : value))
        .join(hasHeader ? '; ' : ': '),
    )
    .filter(Boolean)
    .map((row) => row.replace(/\.?$/, '.'));
}

/** A small table stays whole: the customer picks the row for their age or weight more surely than search does. */
function addTable(rows: string[], builder: OutlineBuilder): void {
  const whole = rows.join(' ');
  for (const text of whole.length <= MAX_WHOLE_TABLE_CHARS ? [whole] : rows) builder.block(text, true);
}

const isDataTable = (element: Element): boolean =>
  element.name === 'table' && !DomUtils.existsOne(({ name }) => /^(table|h\d)$/.test(name), element.children);

function walk(nodes: ChildNode[], builder: OutlineBuilder, inList: boolean): void {
  let running = '';
  for (const node of nodes) {
    if (!isTag(node) || INLINE.has(node.name) || node.name === 'br' || isHidden(node)) {
      running += textOf(node);
      continue;
    }
    builder.block(running, inList);
    running = '';
    if (/^h[1-6]$/.test(node.name)) builder.heading(Number(node.name[1]), textOf(node));
    else if (MINOR_HEADINGS.has(node.name)) builder.heading(MINOR_LEVEL, textOf(node));
    else if (isDataTable(node)) addTable(rowsOf(node), builder);
    else walk(node.children, builder, inList || node.name === 'li');
  }
  builder.block(running, inList);
}

export function outlineOfHtml(html: string): Outline {
  const page = parseDocument(html);
  const builder = new OutlineBuilder();
  walk((DomUtils.getElementsByTagName('main', page)[0] ?? page).children, builder, false);
  const pageTitle = squeezed(DomUtils.textContent(DomUtils.getElementsByTagName('title', page, true, 1)));
  return { ...builder.outline, title: builder.outline.title ?? (pageTitle || undefined) };
}
