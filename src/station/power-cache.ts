const MAX_BYTES = 48e6;

/** A move is shown under the power before it and the power after it. */
const MIN_ENTRIES = 2;

/**
 * Keeps something for each setting of the power. A level can have a billion settings, so past a
 * bound on memory the one that has gone unused longest is dropped.
 */
export class PowerCache<Value, Key = number> {
  /** In the order of their last use. */
  readonly entries = new Map<Key, Value>();
  private readonly capacity: number;
  private latest: Key | undefined;

  constructor(
    bytesEach: number,
    private readonly make: (power: Key) => Value,
  ) {
    this.capacity = Math.max(MIN_ENTRIES, Math.floor(MAX_BYTES / bytesEach));
  }

  get(power: Key): Value {
    const { entries } = this;
    const value = entries.get(power) ?? this.make(power);
    if (power === this.latest) return value;
    this.latest = power;
    entries.delete(power);
    entries.set(power, value);
    if (entries.size > this.capacity) entries.delete(entries.keys().next().value!);
    return value;
  }
}
