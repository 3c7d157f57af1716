import type { Socket } from 'socket.io-client';
import { LIMITS } from '../contract/limits.js';
import type { Acknowledgement } from '../contract/problem.js';
import { SportelloError, unreachable } from './errors.js';

const ANSWER_TIMEOUT_MS = 30_000;
const LEAST_PAUSE_MS = 100;
const PACKET_HEAD_BYTES = 20;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Calls over a socket that may drop at any moment. */
export class Link {
  readonly socket: Socket;
  readonly #patienceMs: number;

  constructor(socket: Socket, patienceMs: number) {
    this.socket = socket;
    this.#patienceMs = patienceMs;
  }

  /** Sends once. A lost connection, and so an unknown outcome, is an error with `status` 0. */
  async send<Data>(event: string, payload: object = {}): Promise<Data> {
    const connection = this.socket.id;
    // The server would drop the connection, and the call would be sent again for nothing.
    if (new TextEncoder().encode(JSON.stringify([event, payload])).length + PACKET_HEAD_BYTES > LIMITS.largeBodyBytes) {
      throw new SportelloError({ status: 413, detail: `A call may have at most ${LIMITS.largeBodyBytes} bytes.` });
    }
    if (!this.socket.connected) throw unreachable('The connection is down.');
    const answer: Acknowledgement<Data> | undefined = await this.socket
      .timeout(ANSWER_TIMEOUT_MS)
      .emitWithAck(event, payload)
      .catch(() => undefined);
    // A packet that waited for the next connection reached it before its conversation was resumed.
    if (!answer || (this.socket.connected && this.socket.id !== connection)) throw unreachable('No answer came.');
    if (!answer.ok) throw new SportelloError(answer.error);
    return answer.data;
  }

  /** Repeats `attempt` while its failure may pass, until patience runs out. */
  async persist<Data>(attempt: () => Promise<Data>): Promise<Data> {
    const deadline = Date.now() + this.#patienceMs;
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof SportelloError) || error.retryAfter === undefined) throw error;
        const wait = Math.max(error.retryAfter * 1000, LEAST_PAUSE_MS);
        if (!this.socket.active || Date.now() + wait > deadline) throw error;
        await pause(wait);
      }
    }
  }
}
