/** PostgreSQL refuses a NUL in text and libsql cuts the text there; libsql cannot bind a boolean or `undefined`. */
export function toParameter(value: unknown): unknown {
  if (typeof value === 'string') return value.replaceAll('\0', '\uFFFD');
  return typeof value === 'boolean' ? Number(value) : (value ?? null);
}
