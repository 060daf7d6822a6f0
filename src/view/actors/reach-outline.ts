import type Phaser from 'phaser';
import type { Grid } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { drawFence } from './fence.ts';

/** A fence round the floor that the astronaut's air can pay for. */
export class ReachOutline {
  private readonly pen: Phaser.GameObjects.Graphics;

  constructor(
    scene: Phaser.Scene,
    private readonly station: Station,
  ) {
    this.pen = scene.add.graphics().setDepth(4);
  }

  set visible(visible: boolean) {
    this.pen.visible = visible;
  }

  draw(grid: Grid, reach: ReadonlyMap<number, number>): void {
    const isBeyond = (cell: number): boolean => !reach.has(cell) && grid.costAt(cell) < Infinity;
    drawFence(this.pen.clear(), this.station, reach.keys(), isBeyond, {
      colour: 0xffffff,
      weight: 1.3,
    });
  }
}
