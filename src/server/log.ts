import { type DestinationStream, destination, type Logger, pino } from 'pino';

const STDERR = 2;

/** An error's other fields may hold a row or a request body, and its message may quote one. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: (error as { code?: unknown }).code,
    message: error.message.replace(/".*"|\S+@\S+|\d[\d ]{5,}/gs, '…'),
    stack: error.stack?.split('\n').filter((line) => line.startsWith('    at ')),
  };
}

/** For a person at a terminal: the message, and whatever came with it. */
function writePlainly(line: string): void {
  const { msg, level: _level, time: _time, pid: _pid, hostname: _hostname, ...fields } = JSON.parse(line);
  console.error(...(Object.keys(fields).length > 0 ? ['%s %j', msg, fields] : ['%s', msg]));
}

function standardError(): DestinationStream {
  if (process.stderr.isTTY) return { write: writePlainly };
  // A log on a full disk loses lines, and must not stop the server.
  return destination({ dest: STDERR, sync: true, maxLength: 1 << 20 }).on('error', () => {});
}

/** Log an error under the key `err`, which leaves out what it may quote. */
export const createLog = (level: string, stream: DestinationStream = standardError()): Logger =>
  pino({ level, serializers: { err: describeError } }, stream);
