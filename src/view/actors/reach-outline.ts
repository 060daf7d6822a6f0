import type Phaser from 'phaser';
import type { Grid } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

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
    const { pen, station } = this;
    pen.clear();
    for (const cell of reach.keys()) {
      const { x, y } = station.centreOf(cell);
      for (const [dx, dy] of SIDES) {
        const beyond = station.cellAt(x + dx, y + dy);
        if (beyond === undefined || reach.has(beyond) || grid.costAt(beyond) === Infinity) continue;
        // The glow is on the inside, which tells the two sides apart.
        for (const [width, alpha] of [
          [0.36, 0.1],
          [0.18, 0.14],
          [0.05, 0.85],
        ]) {
          const [midX, midY] = [x + (dx * (1 - width)) / 2, y + (dy * (1 - width)) / 2];
          pen.lineStyle(width, 0xffffff, alpha);
          pen.lineBetween(midX - dy / 2, midY - dx / 2, midX + dy / 2, midY + dx / 2);
        }
      }
    }
  }
}
