import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import type { Command } from 'commander';
import { type Conversation, connect, SportelloError } from '../../client/index.js';
import { InputError } from '../../config/input-error.js';
import { DEFAULT_SETTINGS } from '../../server/settings.js';
import { messageLines, replyLines } from '../chat-lines.js';
import { terminalKeyOption } from '../setting-options.js';

const PROMPT = 'you>  ';
const PATIENCE_MS = 20_000;

interface Options {
  url: string;
  key?: string;
  explain?: boolean;
}

async function converse(conversation: Conversation, greeting: string[], explain: boolean): Promise<void> {
  const { stdin: input, stdout: output } = process;
  const interactive = Boolean(input.isTTY && output.isTTY);
  const lines = createInterface({ input, output, prompt: PROMPT, terminal: interactive });
  let typing = interactive;
  lines.on('close', () => {
    typing = false;
  });
  const show = (shown: string[]): void => {
    // What arrives between turns goes above the line that is being typed.
    if (interactive) output.write('\r\x1b[K');
    for (const line of shown) console.log(stripVTControlCharacters(line));
    if (typing) lines.prompt(true);
  };
  conversation.onMessage((message) => {
    if (message.type === 'ended') lines.close();
    show(messageLines(message, explain));
  });

  show(greeting);
  for await (const text of lines) {
    if (conversation.ended) return;
    if (!interactive) show([PROMPT + text]);
    try {
      await (text.trim() ? conversation.say(text) : conversation.keepAlive().then(() => show([])));
    } catch (error) {
      if (!(error instanceof SportelloError)) throw error;
      show([`(Not sent. ${error.message})`]);
      process.exitCode = interactive ? 0 : 1;
    }
  }
}

async function chat({ url, key, explain = false }: Options): Promise<void> {
  const client = connect({ url, key, patienceMs: PATIENCE_MS });
  try {
    await client.reach().catch(() => {
      throw new InputError(`No Sportello answers at ${url}. Start one with "sportello serve", or give --url.`);
    });
    const { conversation, greeting } = await client.open();
    await converse(conversation, replyLines(greeting), explain);
    await conversation.close();
  } catch (error) {
    throw error instanceof SportelloError ? new InputError(error.message) : error;
  } finally {
    client.disconnect();
  }
}

export function register(program: Command): void {
  const { host, port } = DEFAULT_SETTINGS;
  program
    .command('chat')
    .description('talk to a running server from the terminal; Ctrl-D ends')
    .option('--url <url>', "the server's address", `http://${host}:${process.env.PORT || port}`)
    .addOption(terminalKeyOption())
    .option('--explain', 'show belief state, emotion, feedback, evidence and candidate scores')
    .action(chat);
}
