import { CROWD, overHttp, overSocket, serve } from '../measure/customers.js';
import { type Figures, figuresOf } from '../measure/figures.js';
import { type Installation, warmUp } from '../measure/installation.js';
import type { Size } from './suite.js';

export async function* turns(installation: Installation, size: Size): AsyncGenerator<Figures> {
  const { server, api, wording } = installation;
  await warmUp(installation, size(60));
  const socket = overSocket(server.url);
  try {
    for (const [way, converse] of Object.entries({ HTTP: overHttp(api), 'Socket.IO': socket.converse })) {
      yield figuresOf(`task turn, ${way}`, await serve(converse, wording.visits(size(80))));
      yield figuresOf(`question turn, ${way}`, await serve(converse, wording.questions(size(45))));
    }
  } finally {
    socket.disconnect();
  }
  yield figuresOf(`task turn, HTTP, ${CROWD} at once`, await serve(overHttp(api), wording.visits(size(300)), CROWD));
}

/** One customer does task after task for as long as a crowd asks questions. */
export async function* burst(installation: Installation, size: Size): AsyncGenerator<Figures> {
  const { api, wording } = installation;
  await warmUp(installation, size(20));
  let asking = true;
  function* visits(): Generator<string[]> {
    while (asking) yield* wording.visits(1);
  }
  const [questions, tasks] = await Promise.all([
    serve(overHttp(api), wording.questions(size(160)), CROWD).finally(() => {
      asking = false;
    }),
    serve(overHttp(api), visits()),
  ]);
  yield figuresOf(`question turn, ${CROWD} at once`, questions);
  yield figuresOf('task turn during those questions', tasks);
}
