/** A map of bounded size, which drops whatever was used longest ago. */
export class LruMap<Value> {
  private readonly entries = new Map<string, Value>();

  constructor(private readonly capacity: number) {}

  get(key: string): Value | undefined {
    const value = this.entries.get(key);
    if (value !== undefined) this.set(key, value);
    return value;
  }

  set(key: string, value: Value): void {
    this.makeRoom(key);
    this.entries.set(key, value);
  }

  /** Removes the value that setting `key` would displace, and returns it for reuse. */
  makeRoom(key: string): Value | undefined {
    const { entries } = this;
    const [oldest] = entries.keys();
    const victim = entries.size < this.capacity || entries.has(key) ? key : oldest;
    const value = entries.get(victim);
    entries.delete(victim);
    return value;
  }

  values(): Iterable<Value> {
    return this.entries.values();
  }
}
