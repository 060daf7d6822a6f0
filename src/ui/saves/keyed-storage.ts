/** How one kind of entry is kept. `parse` throws on what it cannot read. */
export interface EntryFormat<Part, Given> {
  readonly prefix: string;
  readonly parse: (text: string) => Part;
  readonly print: (part: Given) => string;
}

/**
 * Named parts, in the browser's storage. An entry that cannot be read stays where it is, and
 * its name moves on to the same key with a `+`. That needs no copy, so it holds when storage is full.
 */
export class KeyedStorage<Part, Given = Part> {
  /** What storage has refused. It lasts as long as the page. */
  private readonly unsaved = new Map<string, string>();
  private refused = false;
  /** Called the first time that storage proves blocked or full. */
  onRefusal?: () => void;
  /** Called after each write. */
  onPut?: () => void;

  /** `storage` is a function because the mere mention of blocked storage throws. */
  constructor(
    readonly storage: () => Storage,
    private readonly binding: EntryFormat<Part, Given>,
  ) {}

  get hasRefused(): boolean {
    return this.refused;
  }

  /** The readable parts whose names begin with `start`, by name. */
  parts(start = ''): Map<string, Part> {
    const parts = new Map<string, Part>();
    for (const key of this.keys(start)) {
      const part = this.read(key);
      if (part && !parts.has(this.nameOf(key))) parts.set(this.nameOf(key), part);
    }
    return parts;
  }

  /** Says whether the part will outlast the page. */
  put(name: string, part: Given): boolean {
    let key = this.binding.prefix + name;
    while (this.isUnreadable(key)) key += '+';
    const text = this.binding.print(part);
    this.unsaved.set(key, text);
    this.use((storage) => {
      storage.setItem(key, text);
      this.unsaved.delete(key);
    });
    this.onPut?.();
    return !this.unsaved.has(key);
  }

  remove(names: readonly string[]): void {
    const doomed = new Set(names);
    for (const key of this.keys())
      if (doomed.has(this.nameOf(key)) && this.read(key)) this.erase(key);
  }

  /** The keys and text of the entries that are damaged, or from a newer game. */
  keptAside(): [key: string, text: string][] {
    return this.keys()
      .filter((key) => this.isUnreadable(key))
      .map((key) => [key, this.text(key) ?? '']);
  }

  erase(key: string): void {
    this.unsaved.delete(key);
    this.use((storage) => storage.removeItem(key));
  }

  private keys(start = ''): string[] {
    const keys = new Set([...(this.use(Object.keys) ?? []), ...this.unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(this.binding.prefix + start)).sort();
  }

  private nameOf(key: string): string {
    return key.slice(this.binding.prefix.length).replace(/\++$/, '');
  }

  private text(key: string): string | undefined {
    return this.unsaved.get(key) ?? this.use((storage) => storage.getItem(key)) ?? undefined;
  }

  private read(key: string): Part | undefined {
    try {
      return this.binding.parse(this.text(key) ?? '');
    } catch {
      return undefined;
    }
  }

  private isUnreadable(key: string): boolean {
    return this.text(key) !== undefined && !this.read(key);
  }

  private use<Answer>(action: (storage: Storage) => Answer): Answer | undefined {
    try {
      return action(this.storage());
    } catch {
      if (!this.refused) this.onRefusal?.();
      this.refused = true;
      return undefined;
    }
  }
}
