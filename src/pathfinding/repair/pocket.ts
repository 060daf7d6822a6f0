import { Steps, type Space } from '../dijkstra/space.ts';

/** What a walker can reach, explored a cell at a time in the hope of proving it sealed in. */
export class Pocket {
  private readonly cells: Set<number>;
  /** A set's iterator also visits what is added later, so it serves as the queue. */
  private readonly unexplored: Iterator<number>;
  private readonly steps = new Steps();

  constructor(
    private readonly space: Space,
    walker: number,
  ) {
    this.cells = new Set([walker]);
    this.unexplored = this.cells.values();
  }

  /** Explores one more cell. True once there is none left, and `goal` was not among them. */
  provesCutOffFrom(goal: number): boolean {
    const { cells, steps } = this;
    const next = this.unexplored.next();
    if (next.done) return !cells.has(goal);
    this.space.stepsFrom(next.value, steps);
    for (let i = 0; i < steps.count; i++) cells.add(steps.nodes[i]);
    return false;
  }
}
