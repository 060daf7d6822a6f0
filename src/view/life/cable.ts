import type Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { INK, PALETTE } from '../art/palette.ts';
import { ink } from '../scenes/baking.ts';
import type { DeckScene } from '../scenes/deck-scene.ts';
import type { Beat, Removable } from './living.ts';
import { DEPTH } from './prop.ts';

/** Off the middle of its tiles, where it would pass for a route. */
const ASIDE = 0.28;

/** The wire from a socket to a door or a lift that it runs. */
class Cable implements Removable {
  private readonly wire: Phaser.GameObjects.Graphics;

  constructor(
    scene: DeckScene,
    path: readonly Point[],
    private readonly socket: number,
  ) {
    this.wire = scene.add.graphics({ x: ASIDE, y: ASIDE }).setDepth(DEPTH.cable);
    for (const [width, colour] of [
      [0.11, INK],
      [0.045, PALETTE.power],
    ] as const) {
      this.wire.lineStyle(width, ink(colour)).beginPath();
      for (const { x, y } of path) this.wire.lineTo(x, y);
      this.wire.strokePath();
    }
  }

  show({ power }: Beat): void {
    this.wire.setAlpha(power & this.socket ? 0.45 : 0.28);
  }

  destroy(): void {
    this.wire.destroy();
  }
}

/** A cable to `cell` from each of `sockets`, round whichever corner has more open floor. */
export function layCables(
  scene: DeckScene,
  station: Station,
  cell: number,
  sockets: number,
): Removable[] {
  const to = station.centreOf(cell);
  return station.fixtures
    .filter(({ bit }) => bit & sockets)
    .map((socket) => {
      const from = station.centreOf(socket.cell);
      const [path] = [
        [from, { x: to.x, y: from.y }, to],
        [from, { x: from.x, y: to.y }, to],
      ].sort((a, b) => solidsOn(station, a) - solidsOn(station, b));
      return new Cable(scene, path, socket.bit);
    });
}

function solidsOn(station: Station, [from, corner, to]: readonly Point[]): number {
  let solids = 0;
  for (const end of [from, to]) {
    for (let { x, y } = corner; x !== end.x || y !== end.y;) {
      if (TERRAIN[station.terrainAt(x, y)].cost === Infinity) solids++;
      x += Math.sign(end.x - x);
      y += Math.sign(end.y - y);
    }
  }
  return solids;
}
