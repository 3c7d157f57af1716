import { useLayoutEffect, useRef } from 'preact/hooks';

/** Hears an event of the window for as long as the component is shown. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: WindowEventMap[Type]): void => latest.current(event);
    window.addEventListener(type, hear, true);
    return () => window.removeEventListener(type, hear, true);
  }, [type]);
}

export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches('input:not([type=checkbox], [type=radio]), textarea, select');
