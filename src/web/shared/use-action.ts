import { useRef, useState } from 'preact/hooks';

interface Action {
  busy: boolean;
  error: string | undefined;
  /** Does nothing while earlier work runs, so a double tap counts once. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAction(): Action {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const error = await work().then(
      () => undefined,
      (failure: Error) => failure.message,
    );
    running.current = false;
    setState({ busy: false, error });
  }

  return { busy: state.busy, error: state.error, run };
}
