import { BinaryHeap } from './binary-heap.ts';
import { lowestBit } from './bits.ts';
import { doubled } from './doubled.ts';
import { NONE } from './space.ts';

const BUCKETS = 4096;
const BUCKETS_A_GRAIN = 256;
/** Keeps bucket numbers within 32 bits. Later keys go straight to the heap. */
const LAST_BUCKET = 2 ** 30;

/**
 * The nodes that a search has yet to settle, least key first. A binary heap decides the order. To keep
 * it shallow, an entry whose turn is still some way off waits in a ring of unsorted buckets, and joins
 * the heap when the keys have risen to its bucket.
 */
export class Frontier {
  size = 0;
  private readonly heap = new BinaryHeap();
  /** Buckets to a key of 1. */
  private density = 0;
  /** Everything in this bucket, or an earlier one, is in the heap. */
  private current = 0;
  /** A bit for each bucket that holds anything. */
  private readonly filled = new Int32Array(BUCKETS / 32);
  /** Each bucket is a linked list of slots, as are the free slots. */
  private readonly firsts = new Int32Array(BUCKETS);
  private nexts = new Int32Array(256);
  private ids = new Int32Array(256);
  private keys = new Float64Array(256);
  private free = NONE;
  private slots = 0;

  /** `grain` is about what a cheap step costs. It affects only the speed. */
  clear(grain = Infinity): void {
    if (this.size > this.heap.size) this.filled.fill(0);
    this.heap.clear();
    this.size = this.current = this.slots = 0;
    this.free = NONE;
    this.density = BUCKETS_A_GRAIN / grain;
  }

  push(id: number, key: number): void {
    this.size++;
    const bucket = key * this.density;
    const ahead = bucket - this.current;
    if (!(ahead >= 1 && ahead < BUCKETS && bucket < LAST_BUCKET)) return this.heap.push(id, key);
    const slot = this.free === NONE ? this.newSlot() : this.free;
    this.ids[slot] = id;
    this.keys[slot] = key;
    this.file(slot, bucket & (BUCKETS - 1));
  }

  /** Removes and returns the ID with the least key. The frontier must not be empty. */
  pop(): number {
    const { heap } = this;
    if (heap.size === 0 || heap.topKey * this.density >= this.current + 1) this.advance();
    this.size--;
    return heap.pop();
  }

  private file(slot: number, bucket: number): void {
    const { filled, firsts, nexts } = this;
    this.free = nexts[slot];
    // NONE has every bit set, so this ends the list of a bucket that was empty.
    nexts[slot] = firsts[bucket] | (((filled[bucket >> 5] >>> bucket) & 1) - 1);
    firsts[bucket] = slot;
    filled[bucket >> 5] |= 1 << bucket;
  }

  /** Moves on to the bucket of the least key, and empties it into the heap. */
  private advance(): void {
    const { filled, heap, ids, keys, nexts } = this;
    const due = heap.size > 0 ? heap.topKey * this.density : Infinity;
    if (this.size === heap.size) return void (this.current = Math.min(due, LAST_BUCKET) | 0);
    const next = this.nextFilled();
    if (next > due) return void (this.current = due | 0);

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

  private newSlot(): number {
    if (this.slots === this.ids.length) {
      this.nexts = doubled(this.nexts, Int32Array);
      this.ids = doubled(this.ids, Int32Array);
      this.keys = doubled(this.keys, Float64Array);
    }
    this.nexts[this.slots] = NONE;
    return this.slots++;
  }
}
