import { type Grid, Pathfinder } from '../../pathfinding/index.ts';
import type { Hazards } from '../../sim/shared/hazards.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { paintOutOfReachHatch } from '../art/ground/out-of-reach-hatch.ts';
import { Fader } from '../shared/fader.ts';
import type { BakedScene } from '../shared/scenes/baked-scene.ts';

/**
 * Hatching over the floor that the astronaut has too little air to reach. It is baked once per
 * move.
 */
export class ReachHatch {
  isEmpty = true;
  private readonly fader = new Fader(0.25);

  constructor(
    private readonly scene: BakedScene,
    private readonly station: Station,
  ) {}

  /** Call on every frame. */
  show(isShown: boolean): void {
    const { cameras, game } = this.scene;
    const alpha = this.fader.toward(isShown, game.loop.delta / 1000);
    cameras.main.setAlpha(alpha).setVisible(alpha > 0);
  }

  draw(grid: Grid, hazards: Hazards, reach: ReadonlyMap<number, number>): void {
    const { scene, station } = this;
    const cells = outOfReachCells(station, grid, hazards, reach.keys());
    this.isEmpty = cells.size === 0;
    if (this.isEmpty) scene.clear();
    else scene.show(station, (pen, area) => paintOutOfReachHatch(pen, station, cells, area));
  }
}

/**
 * The floor that lies past where the air runs out. `reach` is what the air pays for, starting with the
 * astronaut's own cell. Floor that only a shut door, a fan or its own debris keeps out of reach does not count.
 */
export function outOfReachCells(
  station: Station,
  grid: Grid,
  hazards: Hazards,
  reach: Iterable<number>,
): Set<number> {
  const paidFor = new Set(reach);
  const [start] = paidFor;
  if (start === undefined) return new Set();
  const field = new Pathfinder(grid).field(start);
  const isTooFar = (cell: number): boolean =>
    !paidFor.has(cell) && !hazards.isTrack(cell) && field.costTo(cell) < Infinity;
  const near = flood(station, paidFor, (cell) => !isTooFar(cell));
  return new Set([...flood(station, near, () => true)].filter((cell) => !near.has(cell)));
}

/** Flood-fills over the floor and along shafts, ignoring whether doors and lifts have power. */
function flood(
  station: Station,
  from: Iterable<number>,
  mayEnter: (cell: number) => boolean,
): Set<number> {
  const cells = new Set(from);
  for (const cell of cells) {
    const { x, y } = station.centreOf(cell);
    const sides = [-1, 1].flatMap((way) => [
      station.cellAt(x + way, y),
      station.cellAt(x, y + way),
    ]);
    for (const { top, bottom } of station.shafts)
      if (cell === top || cell === bottom) sides.push(top, bottom);
    for (const side of sides) {
      if (side === undefined || TERRAIN[station.terrainOn(side)].cost === Infinity) continue;
      if (mayEnter(side)) cells.add(side);
    }
  }
  return cells;
}
