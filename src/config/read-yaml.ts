import { type Document, isNode, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { InputError } from './input-error.js';
import { readText } from './read-text.js';

/** The offset of the deepest part of `path` that the file has, so that a missing key points at its parent. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}

/** Reads a config file. A fault is reported with its file, line, key and what was expected there. */
export function readYaml<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> {
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(file), { lineCounter });
  const [syntaxError] = document.errors;
  if (syntaxError) throw new InputError(`${file}: ${syntaxError.message}`);

  const result = schema.safeParse(document.toJS() ?? {});
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => {
    const { line } = lineCounter.linePos(offsetOf(document, path));
    return `${file}:${line}: ${path.join('.') || 'top level'}: ${message}`;
  });
  throw new InputError(faults.join('\n'));
}
