import supertest from 'supertest';
import { onTestFinished } from 'vitest';
import type { z } from 'zod';
import type { Opened, StoredTurn } from '../../src/contract/conversation.js';
import { DESK_API } from '../../src/contract/desk-api.js';
import type { Errand } from '../../src/dialogue/errand.js';
import { configWith, signedIn } from '../support/desk.js';
import { startTestServer, type TestServerOptions, testClock } from '../support/server.js';
import { scene } from '../support/stand-in-assistant.js';

type Api = typeof DESK_API;
type Answer<Name extends keyof Api> = Api[Name] extends { answer: z.ZodType<infer Output> } ? Output : string;

const SERVICES = {
  parcel_shipping: { prefix: 'P', label: 'parcels' },
  sim_top_up: { prefix: 'T', label: 'top-ups' },
  bill_payment: { prefix: 'B', label: 'bills' },
};

export const ticket = (service = 'parcel_shipping', details = {}): Errand => ({
  type: 'issueTicket',
  service,
  details,
});
export const topUp = (amount = 10, phoneNumber = '+393331234567'): Errand => ({
  type: 'placeOrder',
  phoneNumber,
  provider: 'TIM',
  amount,
});
export const visit = (slots = {}): Errand => ({
  type: 'verifyVisitor',
  slots: { guest_name: 'Ada Byron', host_name: 'Marco Rossi', ...slots },
});

/** Calls the desk's API with these headers. `call` expects success, and checks the answer against the contract. */
export function caller(url: string, headers: Record<string, string> = {}) {
  const send = (name: keyof Api, body?: object, id = '') => {
    const { method, path } = DESK_API[name];
    const request = supertest(url)[method](path.replace(/:\w+/, id)).set(headers);
    return method === 'get' ? request.query(body ?? {}) : request.send(body);
  };
  return {
    send,
    async call<Name extends keyof Api>(name: Name, body?: object, id?: string): Promise<Answer<Name>> {
      const response = await send(name, body, id);
      if (!response.ok) throw new Error(`${name}: ${response.status} ${response.text}`);
      const { answer } = DESK_API[name] as { answer?: z.ZodType };
      return (answer ? answer.parse(response.body) : response.text) as Answer<Name>;
    },
  };
}

export const bearer = (key: string) => ({ authorization: `Bearer ${key}` });

/** A conversation whose turns run the errands that the test names. */
export async function customer(url: string, key?: string) {
  const http = supertest(url);
  const opened = await http
    .post('/v1/conversations')
    .set(key ? bearer(key) : {})
    .send({})
    .expect(201);
  const { id, token } = opened.body as Opened;
  const path = `/v1/conversations/${id}`;
  const say = async (text: string, turnId?: string): Promise<StoredTurn> =>
    (await http.post(`${path}/turns`).set(bearer(token)).send({ text, turnId }).expect(200)).body;
  const read = () => http.get(path).set(bearer(token));
  return {
    id,
    token,
    say,
    read,
    ask: (errand: Errand, turnId?: string) => say(scene({ errands: [errand] }), turnId),
    leave: () => http.delete(path).set(bearer(token)).expect(204),
    /** What was announced between turns: the kind of each notice, or else the type of the message. */
    heard: async (): Promise<string[]> =>
      (await read()).body.messages.map(
        (each: { type: string; reply?: { notice: string } }) => each.reply?.notice ?? each.type,
      ),
  };
}

export function branchConfig({ queue, ...rest }: { queue?: object; [key: string]: unknown } = {}) {
  const { config, remove } = configWith({ queue: { services: SERVICES, ...queue }, ...rest });
  onTestFinished(remove);
  return config;
}

/** A server for one test, with this branch.yaml and a clock that stands still. */
export async function openBranch(
  yaml: Parameters<typeof branchConfig>[0] = {},
  options: TestServerOptions & { clock?: ReturnType<typeof testClock> } = {},
) {
  const { clock = testClock(), locations, settings, ...rest } = options;
  const server = await startTestServer({
    now: clock.now,
    locations: { config: branchConfig(yaml), ...locations },
    settings: { idleSeconds: 86_400, ...settings },
    ...rest,
  });
  onTestFinished(server.close);
  return {
    ...server,
    clock,
    anyone: caller(server.url),
    customer: (key?: string) => customer(server.url, key),
    async staff(role: 'clerk' | 'manager' = 'clerk', name?: string) {
      const member = await signedIn(server, role, name);
      return { ...member, ...caller(server.url, { cookie: member.cookie }) };
    },
    /** Lets deliveries in hand end, moves the clock, and runs whatever has come due. */
    async pass(seconds = 0) {
      await server.services.desk.catchUp();
      clock.advance(seconds * 1000);
      await server.services.desk.catchUp();
    },
  };
}

export type Branch = Awaited<ReturnType<typeof openBranch>>;
