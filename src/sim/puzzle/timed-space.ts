import { Steps, type ReversibleSpace } from '../../pathfinding/internal.ts';
import { AIR_PER_DOSE, type Hazards } from './hazards.ts';

// A step costs its air. Far smaller parts ride along to break ties: less radiation first, and then
// fewer steps, so that the astronaut waits for a gap and does not pace. The sums are exact.
const DOSE = 2 ** -16;
const STEP = 2 ** -30;

/** What a journey uses. */
export interface TripCost {
  readonly air: number;
  readonly ticks: number;
}

/** Reads the cost of a route through a TimedSpace. */
export function tripCostOf(cost: number): TripCost {
  const air = Math.floor(cost);
  return { air, ticks: air - AIR_PER_DOSE * Math.floor((cost - air) / DOSE) };
}

/** The astronaut's search space. A node is a cell at one tick of the hazards' period. */
export class TimedSpace implements ReversibleSpace {
  readonly size: number;
  readonly grain: number | undefined;
  readonly period: number;
  /** Each cell's steps, listed once and not again for every phase. */
  private readonly outward: (Exits | undefined)[] = [];
  private readonly inward: (Exits | undefined)[] = [];

  /** `ground` costs its steps in ticks. */
  constructor(
    private readonly ground: ReversibleSpace,
    private readonly hazards: Hazards,
  ) {
    this.period = hazards.period;
    this.size = ground.size * this.period;
    this.grain = ground.grain;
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
      return this.priceUntimed(node, steps);
    }
    const cell = this.cellOf(node);
    const phase = node - cell * this.period;
    steps.count = 0;
    for (const { other, ticks, isSafe } of (this.outward[cell] ??= this.list(cell, 'stepsFrom'))) {
      const cost = isSafe ? ticks : this.risk(cell, other, phase, ticks);
      steps.add(this.nodeAt(other, phase + ticks), other === cell ? cost : cost + STEP);
    }
  }

  stepsInto(node: number, steps: Steps): void {
    const { period } = this;
    if (period === 1) {
      this.ground.stepsInto(node, steps);
      return this.priceUntimed(node, steps);
    }
    const cell = this.cellOf(node);
    steps.count = 0;
    for (const { other, ticks, isSafe } of (this.inward[cell] ??= this.list(cell, 'stepsInto'))) {
      const phase = (node + period - (ticks % period)) % period;
      const cost = isSafe ? ticks : this.risk(other, cell, phase, ticks);
      steps.add(this.nodeAt(other, phase), other === cell ? cost : cost + STEP);
    }
  }

  /**
   * A map on which nothing changes with time may be huge, so its steps are never listed. Its only
   * hazard is steady radiation, which costs a step the same in either direction.
   */
  private priceUntimed(cell: number, { count, nodes, costs }: Steps): void {
    const { cells } = this.hazards;
    for (let i = 0; i < count; i++) {
      const isSafe = cells.size === 0 || !(cells.has(cell) || cells.has(nodes[i]));
      costs[i] = (isSafe ? costs[i] : this.risk(cell, nodes[i], 0, costs[i])) + STEP;
    }
  }

  private risk(from: number, to: number, phase: number, ticks: number): number {
    if (!this.hazards.isClear(from, to, phase, ticks)) return Infinity;
    return ticks + (AIR_PER_DOSE + DOSE) * this.hazards.dose(from, to, phase, ticks);
  }

  private list(cell: number, way: 'stepsFrom' | 'stepsInto'): Exits {
    const { cells } = this.hazards;
    this.ground[way](cell, SCRATCH);
    if (this.hazards.isWorthWaitingOn(cell)) SCRATCH.add(cell, 1);
    return Array.from(SCRATCH.nodes.subarray(0, SCRATCH.count), (other, i) => ({
      other,
      ticks: SCRATCH.costs[i],
      isSafe: !cells.has(cell) && !cells.has(other),
    }));
  }
}

type Exits = readonly {
  readonly other: number;
  readonly ticks: number;
  readonly isSafe: boolean;
}[];

const SCRATCH = new Steps();
