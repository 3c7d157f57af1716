import { useState } from 'preact/hooks';

/** A choice that this browser remembers, such as which counter it stands at. */
export function useSetting<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const item = `sportello.staff.${name}`;
  const [value, setValue] = useState<Value>(() => JSON.parse(localStorage.getItem(item) ?? 'null') ?? initial);
  function remember(next: Value): void {
    localStorage.setItem(item, JSON.stringify(next));
    setValue(next);
  }
  return [value, remember];
}
