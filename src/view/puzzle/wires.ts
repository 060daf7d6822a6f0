import type Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { INK, PALETTE } from '../art/palette.ts';
import { colourNumber } from '../shared/scenes/textures.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { wirePath } from './wire-path.ts';
import type { ViewFrame, Removable } from './animated-view.ts';
import { DEPTH } from '../shared/stage-sprite.ts';

/** The strokes that draw a wire, from casing to core, as [width, colour, alpha]. At rest it is fainter than a route. */
const STROKES = {
  dead: [
    [0.13, '#b8934a', 0.45],
    [0.06, INK, 0.8],
  ],
  live: [
    [0.13, INK, 0.45],
    [0.05, PALETTE.power, 0.7],
  ],
  traced: [
    [0.46, PALETTE.power, 0.22],
    [0.26, INK, 0.9],
    [0.16, PALETTE.power, 1],
    [0.05, '#ffffff', 1],
  ],
} as const;

export function drawWire(
  pen: Phaser.GameObjects.Graphics,
  path: readonly Point[],
  look: keyof typeof STROKES,
): void {
  for (const [width, colour, alpha] of STROKES[look]) {
    pen.lineStyle(width, colourNumber(colour), alpha).beginPath();
    for (const { x, y } of path) pen.lineTo(x, y);
    pen.strokePath();
  }
}

/** The wire from a socket to a door or a lift that it runs. */
class WireView implements Removable {
  private readonly pen: Phaser.GameObjects.Graphics;
  private isLive: boolean | undefined;

  constructor(
    scene: SpriteScene,
    private readonly path: readonly Point[],
    private readonly socket: number,
  ) {
    this.pen = scene.add.graphics().setDepth(DEPTH.cable);
  }

  show({ power }: ViewFrame): void {
    const isLive = (power & this.socket) !== 0;
    if (isLive !== this.isLive) drawWire(this.pen.clear(), this.path, isLive ? 'live' : 'dead');
    this.isLive = isLive;
  }

  destroy(): void {
    this.pen.destroy();
  }
}

/** Creates a wire to `cell` from each socket in the bit mask `sockets`. */
export function createWires(
  scene: SpriteScene,
  station: Station,
  cell: number,
  sockets: number,
): Removable[] {
  return station.fixtures
    .filter(({ bit }) => bit & sockets)
    .map((socket) => new WireView(scene, wirePath(station, socket.cell, cell), socket.bit));
}
