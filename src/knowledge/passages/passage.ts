export interface Source {
  /** The path within the documents folder. */
  name: string;
  title: string;
  /** What the document is about, for a customer to choose by: its folder or, with none, its title. */
  product: string;
}

/** The unit of search: a sentence, a clause of a long one, a list item or a table row. */
export interface Passage {
  /** Follows from the content, so it outlives a restart and an edit elsewhere in the file. */
  id: string;
  source: Source;
  heading: string;
  /** The number of its paragraph, list item or row within the document. */
  paragraph: number;
  /** The words that introduce its list or open its sentence, such as "We do not pay for:". Often empty. */
  lead: string;
  text: string;
}

/** A passage as the models read it: folder, title and heading tell pet cover from health cover. */
export function inContext({ source, heading, lead, text }: Passage): string {
  const title = source.title.replace(/ \d{1,2}$/, '');
  const product = title.toLowerCase().includes(source.product.toLowerCase()) ? '' : source.product;
  return `${[product, title, heading].filter(Boolean).join(', ')}: ${lead && `${lead} `}${text}`;
}

export const inSameSection = (one: Passage, other: Passage | undefined): other is Passage =>
  one.source === other?.source && one.heading === other.heading;
