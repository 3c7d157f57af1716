/** A paragraph, a list item or a table row, with the headings above it, outermost first. */
export interface Block {
  headings: string[];
  text: string;
  /** A list item leans on the words that introduce its list. */
  isItem: boolean;
}

/** A document's structure, whatever its format. */
export interface Outline {
  title?: string;
  blocks: Block[];
}

export const squeezed = (text: string): string =>
  text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** Collects blocks in reading order, keeping track of the headings that are open. */
export class OutlineBuilder {
  readonly outline: Outline = { blocks: [] };
  #open: { level: number; text: string }[] = [];

  heading(level: number, raw: string): void {
    const text = squeezed(raw);
    if (!text) return;
    const opensDocument = !this.outline.title && this.outline.blocks.length === 0 && this.#open.length === 0;
    if (opensDocument && level === 1) this.outline.title = text;
    else this.#open = [...this.#open.filter((heading) => heading.level < level), { level, text }];
  }

  block(raw: string, isItem = false): void {
    const text = squeezed(raw);
    if (text) this.outline.blocks.push({ headings: this.#open.map((heading) => heading.text), text, isItem });
  }
}
