import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { packagePath } from '../../config/paths.js';
import { megabytesOf } from './figures.js';

const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

/** Runs one of our programs in a process of its own, and gives its output, its time and its peak memory. */
export async function runNode(
  script: string,
  args: string[],
  env: NodeJS.ProcessEnv,
): Promise<{ stdout: string; totalMs: number; memoryMb: number }> {
  const command = ['--import', REPORT_PEAK, packagePath(script), ...args];
  const began = performance.now();
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { env, maxBuffer: Infinity });
  const totalMs = performance.now() - began;
  return { stdout, totalMs, memoryMb: megabytesOf(Number(stderr.match(/(?<=peak )\d+/g)?.at(-1))) };
}
