export type Fillings = Record<string, string | undefined>;

const PLACEHOLDER = /\{(\w+)\}/g;
const OPTIONAL_PART = /\[([^[\]]*)\]/g;

export const placeholdersOf = (template: string): string[] =>
  Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name ?? '');

const isKnown = (template: string, fillings: Fillings): boolean =>
  placeholdersOf(template).every((name) => Object.hasOwn(fillings, name) && fillings[name]);

/**
 * Fills `{placeholders}`, leaving out each `[optional part]` that has an unknown one. Any other unknown placeholder
 * makes the template unusable. Values go in last and once, so a customer's braces stay text.
 */
export function render(template: string, fillings: Fillings): string | undefined {
  const kept = template.replace(OPTIONAL_PART, (_, part: string) => (isKnown(part, fillings) ? part : ''));
  if (!isKnown(kept, fillings)) return undefined;
  // A value may end in its own full stop, as the provider "ho." does.
  return kept.replace(/\{(\w+)\}(\.?)/g, (_, name: string, stop: string) => {
    const value = fillings[name] ?? '';
    return value.endsWith('.') ? value : value + stop;
  });
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const uncapitalised = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' });
export const allOf = (items: string[]): string => conjunction.format(items);
/** Semicolons keep "Valencia, Spain" apart from "Valencia, Venezuela". */
export const oneOf = (items: string[]): string =>
  items.length > 2 && items.some((item) => item.includes(',')) ? items.join('; or ') : disjunction.format(items);
