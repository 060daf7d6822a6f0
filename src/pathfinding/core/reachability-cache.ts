import type { EditLog } from './edit-log.ts';
import { Steps, type Space } from '../dijkstra/space.ts';

/** A flood of fewer nodes is as quick to repeat as to remember. */
const MIN_REMEMBERED_NODES = 256;
/** One for each bit of a node's mark. The next one makes the cache start afresh. */
const MAX_ENCLOSURES = 16;

interface EditableSpace extends Space {
  readonly editLog: EditLog;
  around(node: number): number[];
}

/**
 * Remembers where failed searches were shut in. An enclosure is a set of nodes that no step leaves,
 * so from inside it nothing outside can be reached. Unlike numbered regions, that holds with one-way
 * steps, and a new wall never spoils it.
 */
export class ReachabilityCache {
  /** For each node, a bit for each enclosure that holds it. */
  private marks: Uint16Array | undefined;
  private count = 0;
  private revision = 0;

  constructor(private readonly space: EditableSpace) {}

  /** True is certain; false means only that a search must tell. */
  isKnownUnreachable(start: number, goal: number): boolean {
    const marks = this.caughtUp();
    return marks !== undefined && (marks[start] & ~marks[goal]) !== 0;
  }

  /** Whether any enclosure holds the node. */
  isEnclosed(node: number): boolean {
    return (this.caughtUp()?.[node] ?? 0) !== 0;
  }

  /** Encloses everything that can be reached from `start`. */
  enclose(start: number): void {
    if (this.count === MAX_ENCLOSURES) this.forget();
    const marks = this.caughtUp() ?? (this.marks = new Uint16Array(this.space.size));
    this.revision = this.space.editLog.revision;
    const bit = 1 << this.count;
    marks[start] |= bit;
    const inside = this.spread(marks, [start]);
    if (inside.length >= MIN_REMEMBERED_NODES) this.count++;
    else for (const node of inside) marks[node] &= ~bit;
  }

  /** Extends each enclosure through any way out that an edit has opened. */
  private caughtUp(): Uint16Array | undefined {
    const { marks, space } = this;
    if (!marks || this.revision === space.editLog.revision) return marks;
    const edges = space.editLog.since(this.revision)?.flatMap((node) => space.around(node));
    if (edges) this.spread(marks, edges);
    else this.forget();
    this.revision = space.editLog.revision;
    return marks;
  }

  private spread(marks: Uint16Array, queue: number[]): number[] {
    const { space } = this;
    const steps = new Steps();
    for (let head = 0; head < queue.length; head++) {
      const held = marks[queue[head]];
      space.stepsFrom(queue[head], steps);
      for (let i = 0; i < steps.count; i++) {
        const next = steps.nodes[i];
        if ((held & ~marks[next]) === 0) continue;
        marks[next] |= held;
        queue.push(next);
      }
    }
    return queue;
  }

  private forget(): void {
    this.marks?.fill(0);
    this.count = 0;
  }
}
