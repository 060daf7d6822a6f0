import type { Guide } from '../core/a-star.ts';
import type { Steps } from '../core/space.ts';
import { LANDMARKS, ROW, type Landmarks } from './landmarks.ts';

/** Estimates by the landmark that proves most, or by another guide where that proves more. */
export class LandmarkGuide implements Guide {
  private goalRow = 0;

  constructor(
    readonly landmarks: Landmarks,
    private readonly floor: Guide,
  ) {}

  aim(goal: number): this {
    this.goalRow = goal * ROW;
    return this;
  }

  estimate(steps: Steps): void {
    this.floor.estimate(steps);
    const { count, nodes, costs } = steps;
    const { table, scale } = this.landmarks;
    const { goalRow } = this;
    for (let i = 0; i < count; i++) {
      const row = nodes[i] * ROW;
      let most = 0;
      for (let column = 0; column < LANDMARKS; column++) {
        const gap = (table[row + column] - table[goalRow + column]) | 0;
        most = Math.max(most, (gap ^ (gap >> 31)) - (gap >> 31));
      }
      const bound = (most + table[goalRow + LANDMARKS] - table[row + LANDMARKS]) / scale;
      if (bound > costs[i]) costs[i] = bound;
    }
  }
}
