/** How one kind of entry is kept. `parse` throws on what it cannot read. */
interface EntryFormat<Entry, Input> {
  readonly prefix: string;
  readonly parse: (text: string) => Entry;
  readonly print: (entry: Input) => string;
}

/**
 * Named entries in the browser's storage. An entry that cannot be read is left untouched, and
 * writes to its name go to the same key with `+` added. That needs no copy, so it works when
 * storage is full.
 */
export class KeyedStorage<Entry, Input = Entry> {
  /** What storage has refused. It lasts as long as the page. */
  private readonly unsaved = new Map<string, string>();
  private refused = false;
  /** Called the first time that storage proves blocked or full. */
  onRefusal?: () => void;
  /** Called after each write. */
  onPut?: () => void;

  /** `storage` is a function because even reading `localStorage` throws when it is blocked. */
  constructor(
    readonly storage: () => Storage,
    private readonly format: EntryFormat<Entry, Input>,
  ) {}

  get hasRefused(): boolean {
    return this.refused;
  }

  /** The readable entries whose names begin with `namePrefix`, by name. */
  entries(namePrefix = ''): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    for (const key of this.keys(namePrefix)) {
      const entry = this.read(key);
      if (entry && !entries.has(this.nameOf(key))) entries.set(this.nameOf(key), entry);
    }
    return entries;
  }

  /** Writes an entry. Returns false if storage refused it, so that it is held only in memory. */
  put(name: string, entry: Input): boolean {
    let key = this.format.prefix + name;
    while (this.isUnreadable(key)) key += '+';
    const text = this.format.print(entry);
    this.unsaved.set(key, text);
    this.tryStorage((storage) => {
      storage.setItem(key, text);
      this.unsaved.delete(key);
    });
    this.onPut?.();
    return !this.unsaved.has(key);
  }

  remove(names: readonly string[]): void {
    const toRemove = new Set(names);
    for (const key of this.keys())
      if (toRemove.has(this.nameOf(key)) && this.read(key)) this.erase(key);
  }

  /** The keys and text of the entries that are damaged, or from a newer game. */
  keptAside(): [key: string, text: string][] {
    return this.keys()
      .filter((key) => this.isUnreadable(key))
      .map((key) => [key, this.text(key) ?? '']);
  }

  erase(key: string): void {
    this.unsaved.delete(key);
    this.tryStorage((storage) => storage.removeItem(key));
  }

  private keys(namePrefix = ''): string[] {
    const keys = new Set([...(this.tryStorage(Object.keys) ?? []), ...this.unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(this.format.prefix + namePrefix)).sort();
  }

  private nameOf(key: string): string {
    return key.slice(this.format.prefix.length).replace(/\++$/, '');
  }

  private text(key: string): string | undefined {
    return this.unsaved.get(key) ?? this.tryStorage((storage) => storage.getItem(key)) ?? undefined;
  }

  private read(key: string): Entry | undefined {
    try {
      return this.format.parse(this.text(key) ?? '');
    } catch {
      return undefined;
    }
  }

  private isUnreadable(key: string): boolean {
    return this.text(key) !== undefined && !this.read(key);
  }

  private tryStorage<Answer>(action: (storage: Storage) => Answer): Answer | undefined {
    try {
      return action(this.storage());
    } catch {
      if (!this.refused) this.onRefusal?.();
      this.refused = true;
      return undefined;
    }
  }
}
