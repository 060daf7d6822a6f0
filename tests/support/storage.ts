/** As in the browser, the entries are its own properties. */
export function storageOf(entries: Record<string, string>) {
  const methods = {
    getItem: (key: string) => entries[key] ?? null,
    setItem: (key: string, text: string) => void (entries[key] = text),
    removeItem: (key: string) => delete entries[key],
  };
  return () => Object.setPrototypeOf(entries, methods) as Storage;
}
