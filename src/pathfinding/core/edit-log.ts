const CAPACITY = 4096;

/**
 * The latest edits to a map. Whatever is built from the map catches up when it is next used, so an
 * edit costs the same however many tables there are, and the map needs no list of listeners.
 */
export class EditLog {
  /** The number of edits ever made. */
  revision = 0;
  private readonly nodes: number[] = [];

  record(node: number): void {
    this.nodes[this.revision++ % CAPACITY] = node;
  }

  /** The nodes edited since a revision, or undefined if it is too long ago to tell. */
  since(revision: number): number[] | undefined {
    const count = this.revision - revision;
    if (count > CAPACITY) return undefined;
    const nodes: number[] = [];
    for (let i = 0; i < count; i++) nodes.push(this.nodes[(revision + i) % CAPACITY]);
    return nodes;
  }
}
