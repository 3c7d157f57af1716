const KEYS = ['key', 'scanner'] as const;

/** The terminal's key and its pass scanner's. They are all that a kiosk keeps between customers. */
export type Keys = Partial<Record<(typeof KEYS)[number], string>>;

const itemOf = (name: string): string => `sportello.${name}`;

/** An empty key removes the one that is kept. */
export function saveKeys(keys: Keys): void {
  for (const [name, key] of Object.entries(keys)) localStorage.setItem(itemOf(name), key.trim());
}

/** Keeps any keys in the address, as in /#key=…&scanner=…, and takes them out of it. */
export function readKeys(): Keys {
  const given = new URLSearchParams(location.hash.slice(1));
  saveKeys(Object.fromEntries(KEYS.filter((name) => given.has(name)).map((name) => [name, given.get(name)])));
  history.replaceState(null, '', location.pathname);
  return Object.fromEntries(KEYS.map((name) => [name, localStorage.getItem(itemOf(name)) || undefined]));
}
