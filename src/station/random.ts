import { fnv } from './fnv-hash.ts';

/**
 * A seeded random number generator. It uses only integer arithmetic, so every JavaScript engine
 * gives the same numbers.
 */
export class Random {
  private state: number;

  constructor(seed: string) {
    this.state = fnv(seed);
  }

  /** From `low` to `high`, both included. */
  between(low: number, high: number): number {
    // A Weyl sequence through MurmurHash3's finaliser.
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + (((bits ^ (bits >>> 16)) >>> 0) % (high - low + 1));
  }

  oneIn(chances: number): boolean {
    return this.between(1, chances) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  shuffled<Item>(items: Iterable<Item>): Item[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const other = this.between(0, i);
      [result[i], result[other]] = [result[other], result[i]];
    }
    return result;
  }
}
