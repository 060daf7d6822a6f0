import { Steps, type ReversibleSpace } from '../../pathfinding/internal.ts';
import { AIR_PER_DOSE, type CleanLeaks, type Hazards } from '../shared/hazards.ts';
import type { Waypoint } from '../shared/walk.ts';

// The whole part of a step's cost is the air that it uses. Two tiny fractions are added to break ties:
// less radiation wins first, and then fewer steps, so that the astronaut waits for a gap and does not
// pace up and down. Both are powers of two, so their sums have no rounding error.
const DOSE_TIE_BREAK = 2 ** -16;
const STEP_TIE_BREAK = 2 ** -30;

/** What a journey uses. */
export interface TripCost {
  readonly air: number;
  readonly ticks: number;
}

/** Splits the cost of a route through a TimedSpace into its air and its ticks. */
export function tripCostOf(cost: number): TripCost {
  const air = Math.floor(cost);
  return { air, ticks: air - AIR_PER_DOSE * Math.floor((cost - air) / DOSE_TIE_BREAK) };
}

/**
 * The astronaut's search space. The hazards repeat every `period` ticks, and a tick's place in that
 * period is its phase. A node is a cell at one phase.
 */
export class TimedSpace implements ReversibleSpace {
  readonly size: number;
  readonly typicalStepCost: number | undefined;
  readonly period: number;
  /** Each cell's steps, listed once and not again for every phase. */
  private readonly outward: (CellSteps | undefined)[] = [];
  private readonly inward: (CellSteps | undefined)[] = [];

  /** `ground` costs its steps in ticks. `clean` holds the leaks that have been scrubbed. */
  constructor(
    private readonly ground: ReversibleSpace,
    private readonly hazards: Hazards,
    private readonly clean?: CleanLeaks,
  ) {
    this.period = hazards.period;
    this.size = ground.size * this.period;
    this.typicalStepCost = ground.typicalStepCost;
  }

  /**
   * The same ground for one forward search, during which each leak in `scrubs` comes clean. `tickAt`
   * says when that search gets to a node.
   */
  withScrubs(scrubs: readonly Waypoint[], tickAt: (node: number) => number): TimedSpace {
    return new ScrubbedSpace(this.ground, this.hazards, new ScrubTimes(scrubs), tickAt);
  }

  nodeAt(cell: number, tick: number): number {
    return cell * this.period + (tick % this.period);
  }

  cellOf(node: number): number {
    return Math.floor(node / this.period);
  }

  stepsFrom(node: number, steps: Steps): void {
    if (this.period === 1) {
      this.ground.stepsFrom(node, steps);
      return this.addUntimedCosts(node, steps);
    }
    const cell = this.cellOf(node);
    const phase = node - cell * this.period;
    steps.count = 0;
    for (const { other, ticks, isSafe } of (this.outward[cell] ??= this.listSteps(
      cell,
      'stepsFrom',
    ))) {
      const cost = isSafe ? ticks : this.costAmongHazards(cell, other, phase, ticks);
      steps.add(this.nodeAt(other, phase + ticks), other === cell ? cost : cost + STEP_TIE_BREAK);
    }
  }

  stepsInto(node: number, steps: Steps): void {
    const { period } = this;
    if (period === 1) {
      this.ground.stepsInto(node, steps);
      return this.addUntimedCosts(node, steps);
    }
    const cell = this.cellOf(node);
    steps.count = 0;
    for (const { other, ticks, isSafe } of (this.inward[cell] ??= this.listSteps(
      cell,
      'stepsInto',
    ))) {
      const phase = (node + period - (ticks % period)) % period;
      const cost = isSafe ? ticks : this.costAmongHazards(other, cell, phase, ticks);
      steps.add(this.nodeAt(other, phase), other === cell ? cost : cost + STEP_TIE_BREAK);
    }
  }

  /**
   * A map on which nothing changes with time may be huge, so its steps are not cached. Its only
   * hazard is steady radiation, which costs a step the same in either direction.
   */
  private addUntimedCosts(cell: number, { count, nodes, costs }: Steps): void {
    const { cells } = this.hazards;
    for (let i = 0; i < count; i++) {
      const isSafe = cells.size === 0 || !(cells.has(cell) || cells.has(nodes[i]));
      costs[i] =
        (isSafe ? costs[i] : this.costAmongHazards(cell, nodes[i], 0, costs[i])) + STEP_TIE_BREAK;
    }
  }

  private costAmongHazards(from: number, to: number, phase: number, ticks: number): number {
    if (!this.hazards.isClear(from, to, phase, ticks)) return Infinity;
    return (
      ticks +
      (AIR_PER_DOSE + DOSE_TIE_BREAK) * this.hazards.dose(from, to, phase, ticks, this.clean)
    );
  }

  private listSteps(cell: number, way: 'stepsFrom' | 'stepsInto'): CellSteps {
    const { cells } = this.hazards;
    this.ground[way](cell, scratchSteps);
    if (this.hazards.isWorthWaitingOn(cell)) scratchSteps.add(cell, 1);
    return Array.from(scratchSteps.nodes.subarray(0, scratchSteps.count), (other, i) => ({
      other,
      ticks: scratchSteps.costs[i],
      isSafe: !cells.has(cell) && !cells.has(other),
    }));
  }
}

/** The leaks that are clean at `tick`. */
class ScrubTimes implements CleanLeaks {
  tick = 0;
  private readonly cleanFrom: ReadonlyMap<number, number>;

  constructor(scrubs: readonly Waypoint[]) {
    this.cleanFrom = new Map(scrubs.map(({ cell, tick }) => [cell, tick]));
  }

  has(cell: number): boolean {
    return (this.cleanFrom.get(cell) ?? Infinity) <= this.tick;
  }
}

class ScrubbedSpace extends TimedSpace {
  constructor(
    ground: ReversibleSpace,
    hazards: Hazards,
    private readonly scrubTimes: ScrubTimes,
    private readonly tickAt: (node: number) => number,
  ) {
    super(ground, hazards, scrubTimes);
  }

  override stepsFrom(node: number, steps: Steps): void {
    this.scrubTimes.tick = this.tickAt(node);
    super.stepsFrom(node, steps);
  }
}

type CellSteps = readonly {
  readonly other: number;
  readonly ticks: number;
  readonly isSafe: boolean;
}[];

const scratchSteps = new Steps();
