import { BinaryHeap, type Queue } from '../dijkstra/binary-heap.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import { lowestBit } from './bits.ts';

const BUCKETS = 4096;
const BUCKETS_PER_STEP = 32;
/** Keeps bucket numbers within 32 bits. Later keys go straight to the heap. */
const LAST_BUCKET = 2 ** 30;

/**
 * The nodes that a search has yet to settle, least key first. A binary heap decides the order. To keep
 * it shallow, an entry whose turn is still some way off waits in a ring of unsorted buckets, and joins
 * the heap when the keys have risen to its bucket.
 */
export class BucketQueue implements Queue {
  size = 0;
  private readonly heap = new BinaryHeap();
  /** How many buckets cover a difference of 1 between keys. */
  private density = 0;
  /** Everything in this bucket, or an earlier one, is in the heap. */
  private current = 0;
  /** A bit for each bucket that holds anything. */
  private readonly filled = new Int32Array(BUCKETS / 32);
  /** Each bucket is a linked list of slots, as are the free slots. */
  private readonly firsts = new Int32Array(BUCKETS);
  private readonly nexts: number[] = [];
  private readonly ids: number[] = [];
  private readonly keys: number[] = [];
  private free = NONE;
  private slots = 0;
  /** The key that last left the heap. No entry that is left has a smaller one, but for A*'s tie-break. */
  lastKey = -Infinity;
  /** The entries that `pushUrgent` has put before the heap. */
  private readonly urgent: number[] = [];

  /** `typicalStepCost` sets the width of a bucket. It affects only the speed. */
  clear(typicalStepCost = Infinity): void {
    this.filled.fill(0);
    this.heap.clear();
    this.size = this.current = this.slots = this.urgent.length = 0;
    this.lastKey = -Infinity;
    this.free = NONE;
    this.density = BUCKETS_PER_STEP / typicalStepCost;
  }

  push(id: number, key: number): void {
    this.size++;
    const bucket = key * this.density;
    const ahead = bucket - this.current;
    if (!(ahead >= 1 && ahead < BUCKETS && bucket < LAST_BUCKET)) return this.heap.push(id, key);
    const { filled, firsts, nexts } = this;
    const at = bucket & (BUCKETS - 1);
    let slot = this.free;
    if (slot === NONE) slot = this.slots++;
    else this.free = nexts[slot];
    this.ids[slot] = id;
    this.keys[slot] = key;
    // NONE has every bit set, so this ends the list of a bucket that was empty.
    nexts[slot] = firsts[at] | (((filled[at >> 5] >>> at) & 1) - 1);
    firsts[at] = slot;
    filled[at >> 5] |= 1 << at;
  }

  /** Like `push`, but an entry whose key is no greater than the last one popped skips the heap. Such entries leave newest first. */
  pushUrgent(id: number, key: number): void {
    if (key > this.lastKey) return this.push(id, key);
    this.urgent.push(id);
    this.size++;
  }

  /** Removes and returns the ID with the least key. The frontier must not be empty. */
  pop(): number {
    const { heap, urgent } = this;
    this.size--;
    if (urgent.length > 0) return urgent.pop()!;
    if (heap.size === 0 || heap.topKey * this.density >= this.current + 1) this.advance();
    this.lastKey = heap.topKey;
    return heap.pop();
  }

  /** Moves on to the bucket of the least key, and empties it into the heap. */
  private advance(): void {
    const { filled, heap, ids, keys, nexts } = this;
    const due = heap.size > 0 ? heap.topKey * this.density : Infinity;
    // `size` no longer counts the entry that is about to leave.
    if (this.size < heap.size) {
      this.current = Math.min(due, LAST_BUCKET) | 0;
      return;
    }
    const next = this.nextFilled();
    if (next > due) {
      this.current = due | 0;
      return;
    }

    this.current = next;
    const bucket = next & (BUCKETS - 1);
    filled[bucket >> 5] &= ~(1 << bucket);
    for (let slot = this.firsts[bucket]; slot !== NONE;) {
      heap.push(ids[slot], keys[slot]);
      const following = nexts[slot];
      nexts[slot] = this.free;
      this.free = slot;
      slot = following;
    }
  }

  private nextFilled(): number {
    for (let bucket = this.current + 1; ; bucket = (bucket | 31) + 1) {
      const word = this.filled[(bucket & (BUCKETS - 1)) >> 5] >>> bucket;
      if (word !== 0) return bucket + lowestBit(word);
    }
  }
}
