import { InferenceSession, Tensor } from 'onnxruntime-node';
import { packagePath } from '../../config/paths.js';
import type { Feeds, Outputs } from '../../inference/job.js';
import { createEncoder, understandingFile } from '../../understanding/encoder.js';
import { type Figures, figuresOf, residentMb, timeEach } from '../measure/figures.js';
import type { Installation } from '../measure/installation.js';
import { Wording } from '../measure/wording.js';
import type { Size } from './suite.js';

/** The understanding model alone, on one thread of this process, with its inputs made beforehand. */
export async function* floor(_: Installation, size: Size): AsyncGenerator<Figures> {
  const models = packagePath('models');
  const session = await InferenceSession.create(understandingFile(models), { intraOpNumThreads: 1 });
  const inputs: Record<string, Tensor>[] = [];
  async function run(_file: string, feeds: Feeds): Promise<Outputs> {
    const tensors = Object.entries(feeds).map(([name, { data, dims }]) => [name, new Tensor(data as Int32Array, dims)]);
    const input = Object.fromEntries(tensors);
    inputs.push(input);
    return (await session.run(input)) as unknown as Outputs;
  }

  // This first round collects the inputs, and warms the model up.
  const encoder = createEncoder({ run, queueDepth: 0, close: () => session.release() }, models);
  const wording = new Wording();
  let system = '';
  for (const { says, reply } of Array.from({ length: size(60) }, () => wording.visit()).flat()) {
    await encoder.perceive(says, { topic: null, system, now: new Date() });
    system = reply;
  }
  const timing = await timeEach(inputs, (input) => session.run(input));
  yield { ...figuresOf('one bare encoder pass', timing), memoryMb: residentMb(process) };
  await session.release();
}
