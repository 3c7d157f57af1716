import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../config/paths.js';

const QUIET = { RASA_TELEMETRY_ENABLED: 'false', TF_CPP_MIN_LOG_LEVEL: '2', PYTHONWARNINGS: 'ignore' };

export const setUpFile = (name: string): string => packagePath(`bench/rasa/${name}`);

/** A Python environment with Rasa in it. */
export interface Environment {
  python: string;
  rasa: string;
  env: NodeJS.ProcessEnv;
}

/** Runs a program to its end. What it prints goes to standard error, which leaves standard output to the figures. */
export async function runProgram(
  program: string,
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<void> {
  const child = spawn(program, args, { ...options, stdio: ['ignore', process.stderr, process.stderr] });
  const [code] = await once(child, 'close').catch((cause) => {
    throw new Error(`Cannot run ${program}. Is it installed?`, { cause });
  });
  if (code !== 0) throw new Error(`${program} ${args[0]} failed`);
}

/** Installs whatever the folder lacks. */
export async function installRasa(folder: string): Promise<Environment> {
  const prefix = join(folder, 'python');
  const [python, uv, rasa] = ['python', 'uv', 'rasa'].map((name) => join(prefix, 'bin', name)) as [
    string,
    string,
    string,
  ];
  if (!existsSync(uv)) {
    const source = ['--override-channels', '-c', 'conda-forge'];
    await runProgram('micromamba', ['create', '-y', '-q', '-p', prefix, ...source, 'python=3.10', 'pip', 'uv']);
  }
  const pins = ['--constraint', setUpFile('constraints.txt'), '--requirement', setUpFile('requirements.txt')];
  await runProgram(uv, ['pip', 'install', '--quiet', '--python', python, '--no-compile', ...pins]);
  // With a home of its own, Rasa neither reads nor writes the user's settings.
  return { python, rasa, env: { PATH: process.env.PATH, HOME: folder, ...QUIET } };
}
