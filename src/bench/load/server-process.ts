import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../config/paths.js';

const READY = /ready at (\S+)/;

/** `sportello serve` on loopback with its limits off. It takes a free port, and the same one at each restart. */
export class ServerProcess {
  url = '';
  readonly #env: NodeJS.ProcessEnv;
  #child: ChildProcess | undefined;

  constructor(env: NodeJS.ProcessEnv) {
    this.#env = env;
    process.once('exit', () => this.#child?.kill('SIGKILL'));
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<this> {
    const port = this.url ? new URL(this.url).port : '0';
    const env = { ...this.#env, HOST: '127.0.0.1', PORT: port, SPORTELLO_RATE_LIMIT: 'off' };
    const child = spawn(process.execPath, [packagePath('dist/cli/main.js'), 'serve'], { env });
    this.#child = child;
    let log = '';
    child.stderr.on('data', (chunk) => {
      log = (log + chunk).slice(-2000);
    });
    this.url = await new Promise((resolve, reject) => {
      child.stdout.on('data', (chunk) => {
        const url = READY.exec(String(chunk))?.[1];
        if (url) resolve(url);
      });
      child.once('close', () => reject(new Error(`The server did not start: ${log}`)));
    });
    return this;
  }

  /** Resolves with the exit code. A server that has died by itself is an error. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const child = this.#child;
    if (!child?.kill(signal)) throw new Error('The server had stopped by itself');
    const [code] = await once(child, 'close');
    return code;
  }
}
