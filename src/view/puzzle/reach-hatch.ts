import type { Grid } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { paintOutOfReachHatch } from '../art/ground/out-of-reach-hatch.ts';
import { Fader } from '../shared/fader.ts';
import type { BakedScene } from '../shared/scenes/baked-scene.ts';
import { outOfReachCells } from './out-of-reach-cells.ts';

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

  draw(grid: Grid, reach: ReadonlyMap<number, number>): void {
    const { scene, station } = this;
    const cells = outOfReachCells(station, grid, reach.keys());
    this.isEmpty = cells.size === 0;
    if (this.isEmpty) scene.clear();
    else scene.show(station, (pen, area) => paintOutOfReachHatch(pen, station, cells, area));
  }
}
