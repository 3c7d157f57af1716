import { fileURLToPath } from 'node:url';

/** A path inside the package, the same whether this file runs from `src/` or from `dist/`. */
export const packagePath = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
