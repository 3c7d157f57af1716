import { execFile } from 'node:child_process';
import { packagePath } from '../../src/config/paths.js';

/** Runs the built `sportello`, with none of this process's settings. */
export const sportello = (args: string[], input = '') =>
  new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(
      process.execPath,
      [packagePath('dist/cli/main.js'), ...args],
      { env: {} },
      (_error, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
