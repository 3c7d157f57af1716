/** Runs `job` again and again, with a pause between runs. The returned function stops it and waits for a run in hand. */
export function repeat(
  pauseMs: number,
  job: () => Promise<void>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  let stopped = false;
  let running = Promise.resolve();
  const timer = setTimeout(() => {
    running = job()
      .catch(onError)
      .then(() => {
        if (!stopped) timer.refresh();
      });
  }, pauseMs).unref();
  return () => {
    stopped = true;
    clearTimeout(timer);
    return running;
  };
}
