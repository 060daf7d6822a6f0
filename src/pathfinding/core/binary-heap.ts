/**
 * A min-heap of integer IDs in parallel arrays. An ID may be pushed more than once.
 * Equal keys leave in no promised order, but in the same order every time.
 */
export class BinaryHeap {
  size = 0;
  private readonly ids: number[] = [];
  private readonly keys: number[] = [];

  /** The least key. The heap must not be empty. */
  get topKey(): number {
    return this.keys[0];
  }

  clear(): void {
    this.size = 0;
  }

  push(id: number, key: number): void {
    this.ids[this.size] = id;
    this.keys[this.size] = key;
    this.#rise(this.size, this.size++);
  }

  /** Removes and returns the ID with the least key. The heap must not be empty. */
  pop(): number {
    const { ids, keys } = this;
    const top = ids[0];
    const last = --this.size;

    // The last entry nearly always belongs near the bottom, so sink the hole all the way first:
    // that takes one comparison a level, and no branch for the processor to guess wrong.
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      child += Number(keys[child + 1] < keys[child]);
      ids[hole] = ids[child];
      keys[hole] = keys[child];
      hole = child;
    }
    if (hole !== last) this.#rise(hole, last);
    return top;
  }

  /** Puts the entry at `source` into `hole`, or above it if its key is less than those there. */
  #rise(hole: number, source: number): void {
    const { ids, keys } = this;
    const id = ids[source];
    const key = keys[source];
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent] <= key) break;
      ids[hole] = ids[parent];
      keys[hole] = keys[parent];
      hole = parent;
    }
    ids[hole] = id;
    keys[hole] = key;
  }
}
