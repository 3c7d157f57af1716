import { type ComponentType, createContext, render, type VNode } from 'preact';
import { useContext, useEffect, useMemo } from 'preact/hooks';
import type { Screen } from '../../contract/screen.js';
import { call } from './api.js';
import { Splash } from './splash.js';
import { useRemote } from './use-remote.js';

const ScreenContext = createContext<Screen | undefined>(undefined);

export const useScreen = (): Screen => useContext(ScreenContext) as Screen;

export function useTitle(title: string): void {
  const { name } = useScreen();
  useEffect(() => {
    document.title = `${title} · ${name}`;
  }, [title, name]);
}

function Root({ Page }: { Page: ComponentType }): VNode {
  const { data, error } = useRemote(() => call('screen'));
  const page = useMemo(() => <Page />, [Page]);
  return data ? <ScreenContext.Provider value={data}>{page}</ScreenContext.Provider> : <Splash error={error} />;
}

/** Shows a page once the branch's settings have arrived. */
export function mount(Page: ComponentType): void {
  render(<Root Page={Page} />, document.body.appendChild(document.createElement('div')));
}
