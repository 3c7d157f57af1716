/** Holds whatever awaits `pass()` until the test opens it, so that races need no sleeping. */
export function gate() {
  let open = () => {};
  let arrive = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  const reached = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  return {
    open,
    reached,
    async pass(): Promise<undefined> {
      arrive();
      await opened;
    },
  };
}
