import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { packagePath } from '../config/paths.js';
import { PAGE_API } from '../contract/page-api.js';
import { PAGES } from '../contract/screen.js';

const ASSETS = packagePath('dist/web/assets');
const LICENCES = { font: '@fontsource-variable/atkinson-hyperlegible-next', preact: 'preact' };

/** Bundles each page into one script and one stylesheet, with a gzipped copy of each. */
export function buildPages(): void {
  const routes = Object.entries(PAGE_API).map(([name, { method, path }]) => [name, { method, path }]);
  const { outputFiles } = buildSync({
    entryPoints: Object.keys(PAGES).flatMap((page) => [
      { in: packagePath(`src/web/${page}/main.tsx`), out: page },
      { in: packagePath(`src/web/${page}/${page}.css`), out: page },
    ]),
    outdir: ASSETS,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome120', 'firefox121', 'safari17'],
    loader: { '.woff2': 'file' },
    // The pages get each call's method and path without its schemas, which would bring zod along.
    define: { API_ROUTES: JSON.stringify(Object.fromEntries(routes)) },
    write: false,
  });
  mkdirSync(ASSETS, { recursive: true });
  for (const { path, contents } of outputFiles) {
    writeFileSync(path, contents);
    if (!path.endsWith('.woff2')) writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
  }
  for (const [name, folder] of Object.entries(LICENCES)) {
    copyFileSync(packagePath(`node_modules/${folder}/LICENSE`), `${ASSETS}/${name}-licence.txt`);
  }
}
