/** A priority queue of IDs. The same ID may be in it several times, under different keys. */
export interface Queue {
  /** How many entries it holds. */
  readonly size: number;
  push(id: number, key: number): void;
  /** Removes the entry with the least key, and returns its ID. */
  pop(): number;
  /** Empties it. A search passes on its space's hint, if the space has one. */
  clear(typicalStepCost?: number): void;
}

/**
 * A priority queue in which pushing and popping each take about log₂(size) comparisons.
 *
 * The entries form a binary tree in which no key is less than its parent's, so the least is at the top.
 * The tree is stored level by level in an array: the children of index i are at 2i + 1 and 2i + 2.
 *
 *          1
 *        /   \
 *       4     2        keys: [1, 4, 2, 7, 5, 3]
 *      / \   /
 *     7   5 3
 *
 * Equal keys leave in no promised order, but in the same order every time.
 */
export class BinaryHeap implements Queue {
  // Two parallel arrays, so that an entry is not an object for the garbage collector to clean up.
  private readonly ids: number[] = [];
  private readonly keys: number[] = [];
  private count = 0;

  get size(): number {
    return this.count;
  }

  /** The least key, or Infinity if the heap is empty. */
  get topKey(): number {
    return this.count > 0 ? this.keys[0] : Infinity;
  }

  /** Adds the entry at the bottom of the tree, and lets it rise to its place. */
  push(id: number, key: number): void {
    if (typeof key !== 'number' || Number.isNaN(key) || arguments.length > 2) {
      throw new TypeError('Write push(id, key), with a key that is a number and not NaN');
    }
    const last = this.count++;
    this.ids[last] = id;
    this.keys[last] = key;
    this.rise(last, last);
  }

  /** Takes the top entry, which leaves a hole, and fills the hole with the last entry. */
  pop(): number {
    if (this.count === 0) throw new RangeError('The heap is empty');
    const { ids, keys } = this;
    const top = ids[0];
    const last = --this.count;

    // Move the lesser child up into the hole, level by level, until the hole is at the bottom. The last
    // entry nearly always belongs down there, so this is quicker than comparing it at every level.
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      // Picks the right child if it is the lesser. An `if` would often be mispredicted by the processor.
      child += Number(keys[child + 1] < keys[child]);
      ids[hole] = ids[child];
      keys[hole] = keys[child];
      hole = child;
    }
    if (hole !== last) this.rise(hole, last);
    return top;
  }

  /** Keeps the arrays, to be written over by the next search. */
  clear(): void {
    this.count = 0;
  }

  /** Puts the entry at index `source` into `hole`, after moving the hole up past each greater parent. */
  private rise(hole: number, source: number): void {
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
