import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_SETTINGS } from '../server/settings.js';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol.startsWith('http') && url.pathname === '/') return url.origin;
  throw new InvalidArgumentError('Expected an address with no path, such as https://desk.example.org.');
}

function onOrOff(text: string): boolean {
  if (text === 'on' || text === 'off') return text === 'on';
  throw new InvalidArgumentError('Expected on or off.');
}

/** An empty host would mean every interface. */
const host = (text: string): string => text.trim() || DEFAULT_SETTINGS.host;

export const databaseUrlOption = (): Option =>
  new Option('--database-url <url>', 'PostgreSQL, in place of SQLite in the data folder').env('DATABASE_URL');

export const terminalKeyOption = (): Option =>
  new Option('--key <key>', 'a terminal key, unless the server is on loopback').env('SPORTELLO_KEY');

const options = (): Option[] => [
  new Option('--host <address>', 'on any but a loopback address, terminals need keys').env('HOST').argParser(host),
  new Option('--port <number>', 'port to listen on').env('PORT').argParser(wholeNumber(0, 65_535)),
  databaseUrlOption(),
  new Option('--public-url <url>', 'address that browsers use; turns keyless access off')
    .env('SPORTELLO_PUBLIC_URL')
    .argParser(origin),
  new Option('--proxies <count>', 'proxies in front, whose X-Forwarded-For is trusted')
    .env('SPORTELLO_PROXIES')
    .argParser(wholeNumber(0, 10)),
  new Option('--allowed-origins <list>', 'other sites whose pages may open a socket, separated by commas')
    .env('SPORTELLO_ALLOWED_ORIGINS')
    .argParser((list) =>
      list
        .split(/[\s,]+/)
        .filter(Boolean)
        .map(origin),
    ),
  new Option('--rate-limit <on|off>', 'off lifts request and conversation limits, for benchmarks')
    .env('SPORTELLO_RATE_LIMIT')
    .argParser(onOrOff),
  new Option('--idle-seconds <number>', 'silence after which a conversation ends')
    .env('SPORTELLO_IDLE_SECONDS')
    .argParser(wholeNumber(2, 86_400)),
  new Option('--retention-days <number>', 'how long ended conversations and desk records are kept')
    .env('SPORTELLO_RETENTION_DAYS')
    .argParser(wholeNumber(1, 36_500)),
  new Option('--metrics-token <secret>', 'bearer token that may read /metrics').env('SPORTELLO_METRICS_TOKEN'),
  new Option('--log-level <level>', 'debug logs every call').env('SPORTELLO_LOG_LEVEL').choices(LOG_LEVELS),
  new Option('--demo', 'simulate card reader, provider, host and turnstile, on data kept apart'),
];

/** Adds a flag, and for most a variable, for each of the server's settings. */
export function withSettingOptions(command: Command): Command {
  const defaults: Record<string, unknown> = DEFAULT_SETTINGS;
  for (const option of options()) {
    const value = defaults[option.attributeName()];
    command.addOption(value === undefined ? option : option.default(value, value === true ? 'on' : undefined));
  }
  return command;
}
