import { createRequire } from 'node:module';
import type * as Onnx from 'onnxruntime-common';
import { workerData } from 'piscina';
import { packagePath } from '../config/paths.js';
import type { Job, Outputs } from './job.js';

const onnx: typeof Onnx = createRequire(import.meta.url)(packagePath('dist/vendor/onnxruntime-node'));
const sessions = new Map<string, Onnx.InferenceSession>();

async function sessionOf(file: string): Promise<Onnx.InferenceSession> {
  // One thread a session: the pool already has a worker for each core.
  const session =
    sessions.get(file) ??
    (await onnx.InferenceSession.create(file, { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 3 }));
  sessions.set(file, session);
  return session;
}

async function run({ file, feeds }: Job): Promise<Outputs> {
  const session = await sessionOf(file);
  const inputs = session.inputNames.map((name) => {
    const feed = feeds[name];
    if (!feed) throw new Error(`The model ${file} needs an input named ${name}`);
    return [name, new onnx.Tensor(feed.data as Float32Array, feed.dims)];
  });
  const outputs = Object.entries(await session.run(Object.fromEntries(inputs)));
  return Object.fromEntries(outputs.map(([name, { data, dims }]) => [name, { data: data as Float32Array, dims }]));
}

for (const file of workerData.preload as string[]) await sessionOf(file);

/** Answers once the models above are in memory. */
export function loaded(): void {}

export default run;
