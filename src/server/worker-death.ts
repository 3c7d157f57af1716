/** The worker that held a model run has died. Its replacement can make the same run. */
export class WorkerDiedError extends Error {
  override name = 'WorkerDiedError';
}

/** Tells a worker's death, in Piscina's words or Node's, from a run that would fail again. */
export function nameWorkerDeath(error: NodeJS.ErrnoException): never {
  const died = error.message.startsWith('worker exited') || error.code === 'ERR_WORKER_OUT_OF_MEMORY';
  throw died ? new WorkerDiedError(error.message, { cause: error }) : error;
}
