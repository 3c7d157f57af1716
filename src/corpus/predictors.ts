import { InputError } from '../config/input-error.js';
import { type Locations, resolveLocations } from '../config/locations.js';
import { createPredictor, type Predict } from '../engine/predictor.js';

/** Predictions that are under way at once: enough to keep every worker busy. */
export const PREDICTIONS_AT_ONCE = 4;

export interface Target {
  /** A running server, reached over Socket.IO. Left out, the models are loaded in this process. */
  url?: string;
  /** A terminal key for that server, unless it is on loopback. */
  key?: string;
  /** Config, documents and models for this process. The shipped ones by default. */
  locations?: Partial<Locations>;
  /** Any other predictor, in place of both. */
  predict?: Predict;
}

type Work<Result> = (predict: Predict) => Promise<Result>;

async function inProcess<Result>(locations: Locations, work: Work<Result>): Promise<Result> {
  const [{ createAssistant }, { withInference }, { knowledgeFromTexts }] = await Promise.all([
    import('../engine/assistant/create-assistant.js'),
    import('../inference/pool.js'),
    import('../knowledge/open-knowledge.js'),
  ]);
  return withInference(async (inference) => {
    const assistant = await createAssistant({ locations, inference, log: { info: () => {}, warn: console.warn } });
    const predict = createPredictor(assistant, (texts) => knowledgeFromTexts({ ...locations, inference }, texts));
    return work(predict).finally(() => assistant.close());
  });
}

async function overSocket<Result>(url: string, key: string | undefined, work: Work<Result>): Promise<Result> {
  if (!/^(?:http|ws)s?:\/\/./.test(url)) throw new InputError(`${url} is not an address like http://127.0.0.1:3000`);
  const { connect, SportelloError } = await import('../client/index.js');
  const client = connect({ url, key });
  try {
    await client.reach().catch(({ message }: Error) => {
      throw new InputError(`Cannot reach a Sportello at ${url}: ${message}`);
    });
    return await work((prediction) => client.predict(prediction));
  } catch (error) {
    throw error instanceof SportelloError ? new InputError(`${url}: ${error.message}`) : error;
  } finally {
    client.disconnect();
  }
}

/** Opens the target, gives `work` its predictions, and closes it again. */
export function withPredictor<Result>({ url, key, locations, predict }: Target, work: Work<Result>): Promise<Result> {
  if (predict) return work(predict);
  return url === undefined ? inProcess(resolveLocations(locations), work) : overSocket(url, key, work);
}
