import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';
import { InputError } from '../../config/input-error.js';
import { packagePath } from '../../config/paths.js';
import type { ReplyBrief } from '../responder.js';
import type { LocalSettings, ReplySettings } from '../settings.js';
import type { Generated, Generation } from './local-messages.js';
import { chatPrompt, fediPrompt, fediReply, MAX_REPLY_TOKENS } from './prompts.js';
import type { CandidateSource } from './source.js';

const hasEnded = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null;

function nextText(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    function settle(message: Generated): void {
      child.off('message', settle).off('disconnect', fail);
      if ('text' in message) resolve(message.text);
      else reject(new Error(message.error));
    }
    const fail = (): void => settle({ error: "the model's process ended" });
    child.on('message', settle).on('disconnect', fail);
  });
}

function start(settings: LocalSettings): ChildProcess {
  const child = fork(packagePath('dist/response/sources/local-process.js'), [JSON.stringify(settings)], {
    env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
    execArgv: [],
    // The library prints its inputs when a run fails, and those are a customer's words.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // A send to a process that has just died fails here, and is reported through `disconnect`.
  return child.on('error', () => {});
}

async function lateness(signal: AbortSignal): Promise<never> {
  await once(signal, 'abort');
  throw new Error('it did not answer in time');
}

/** A Transformers.js model. It has a process of its own, because it brings another version of ONNX Runtime. */
export async function localSource(settings: LocalSettings, replies: ReplySettings): Promise<CandidateSource> {
  const { model, layout } = settings;
  let child = start(settings);
  let busy = false;
  await nextText(child).catch((error: Error) => {
    child.kill();
    throw new InputError(`The model ${model} cannot be loaded: ${error.message}`);
  });

  async function generate(brief: ReplyBrief): Promise<string[]> {
    if (!child.connected) {
      child = start(settings);
      await nextText(child);
    }
    const prompt = layout === 'fedi' ? fediPrompt(brief, replies.inputs) : chatPrompt(brief, replies.inputs);
    child.send({ prompt, maxTokens: MAX_REPLY_TOKENS, maxMs: replies.deadlineMs } satisfies Generation);
    const text = await nextText(child);
    return [layout === 'fedi' ? fediReply(text) : text];
  }

  return {
    name: `local:${basename(model)}`,
    trusted: false,
    async propose(brief: ReplyBrief, signal: AbortSignal): Promise<string[]> {
      // A queue would only make every later turn late as well.
      if (busy) return [];
      busy = true;
      const generated = generate(brief).finally(() => {
        busy = false;
      });
      return Promise.race([generated, lateness(signal)]);
    },
    async close(): Promise<void> {
      if (!hasEnded(child) && child.kill()) await once(child, 'exit');
    },
  };
}
