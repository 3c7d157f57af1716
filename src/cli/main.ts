#!/usr/bin/env node
import { Command } from 'commander';
import { InputError } from '../config/input-error.js';

const COMMANDS: readonly string[] = [
  'serve',
  'chat',
  'init',
  'check',
  'ask',
  'rank',
  'replay',
  'eval',
  'export',
  'synthesize',
  'backup',
  'setup-link',
];

const program = new Command('sportello').description('A dialogue server for kiosks and front desks');
// Only the command that was asked for is loaded, which keeps every start quick.
const named = COMMANDS.filter((name) => name === process.argv[2]);
for (const name of named.length > 0 ? named : COMMANDS) {
  const { register }: { register: (program: Command) => void } = await import(`./commands/${name}.js`);
  register(program);
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exit(1);
}
