import type { Heuristic } from '../core/a-star.ts';
import type { Steps } from '../dijkstra/space.ts';
import { LandmarkBound } from './landmark-bound.ts';
import type { Landmarks } from './landmarks.ts';

/** Gives the landmarks' bound as a cost, or the estimate of `floor` where that is larger. */
export class LandmarkHeuristic extends LandmarkBound implements Heuristic {
  constructor(
    readonly landmarks: Landmarks,
    private readonly floor: Heuristic,
  ) {
    super(landmarks.table);
  }

  estimate(steps: Steps): void {
    this.floor.estimate(steps);
    const { count, nodes, costs } = steps;
    const { scale } = this.landmarks;
    for (let i = 0; i < count; i++) costs[i] = Math.max(costs[i], this.at(nodes[i]) / scale);
  }
}
