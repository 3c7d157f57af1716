// Installs and builds when needed. Plain JavaScript, since it runs before the compiler is installed.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** @type {(path: string) => number} */
const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((name) => join('src', name));
const builtAt = changedAt('dist/.built');
if ([...sources, 'package-lock.json'].some((path) => changedAt(path) > builtAt)) {
  execSync('npm run build', { stdio: 'inherit' });
}
