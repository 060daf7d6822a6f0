import type Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import type { Move } from '../../sim/puzzle/state.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { PALETTE } from '../art/palette.ts';
import { brackets, spotlight } from '../art/sprites/markers.ts';
import { drawWire } from './wires.ts';
import { wirePath, trimmed } from './wire-path.ts';
import { DEPTH } from '../shared/stage-sprite.ts';
import { SpritePool } from '../shared/sprite-pool.ts';
import { colourNumber } from '../shared/scenes/textures.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { connectionsOf } from './wiring-connections.ts';

const CORNERS = brackets(PALETTE.power);
const RING = spotlight(PALETTE.power);

/**
 * Highlights everything that a socket powers (its room, doors, fans and lifts), or every socket
 * that powers a door or a lift.
 */
export class WiringHighlight {
  /** The sockets that are picked out, which a label should not hide. */
  ringed: Point[] = [];
  private readonly pen: Phaser.GameObjects.Graphics;
  private readonly corners: SpritePool;
  private drawn = '';

  constructor(
    scene: SpriteScene,
    private readonly station: Station,
  ) {
    this.pen = scene.add.graphics().setDepth(DEPTH.cable);
    this.corners = new SpritePool(scene);
  }

  /** `power` is what there would be after the move. */
  show(move: Move | undefined, power: number): void {
    const { corners, pen, station } = this;
    if (this.drawn === `${move} ${power}`) return;
    this.drawn = `${move} ${power}`;
    pen.clear();
    corners.clear();
    this.ringed = [];
    if (move === undefined || move === 'wait') return;
    if (station.fixtureOn(move)?.kind === 'socket') this.showRoom(move, power);
    for (const { cell, sockets } of connectionsOf(station, move)) {
      corners.put(CORNERS, DEPTH.item, station.centreOf(cell)).setRelativeSize(1.5);
      for (const socket of sockets) {
        drawWire(pen, trimmed(wirePath(station, socket, cell)), 'traced');
        if (socket !== move) this.ringed.push(station.centreOf(socket));
      }
    }
    for (const socket of this.ringed) corners.put(RING, DEPTH.item, socket);
  }

  /** A room that would be lit under `power` has a solid edge, and one that would be dark a dashed one. */
  private showRoom(socket: number, power: number): void {
    const { pen, station } = this;
    const { wiring } = station;
    const isDark = wiring.isDark(wiring.roomAt(socket), power);
    const floor = this.floorOf(socket);
    pen.fillStyle(isDark ? 0x0a1440 : colourNumber(PALETTE.power), isDark ? 0.3 : 0.16);
    for (const { x, y } of [...floor].map((each) => station.centreOf(each)))
      pen.fillRect(x - 0.5, y - 0.5, 1, 1);
    const outlineStyle = { colour: colourNumber(PALETTE.power), weight: 1.8, isDashed: isDark };
    drawCellOutline(pen, station, floor, (beyond) => !floor.has(beyond), outlineStyle);

    const fans = [...floor].filter((each) => TERRAIN[station.terrainOn(each)].heading);
    for (const each of fans)
      this.corners.put(CORNERS, DEPTH.item, station.centreOf(each)).setRelativeSize(0.9);
  }

  /** The cells inside the walls of the room that holds a socket. */
  private floorOf(socket: number): Set<number> {
    const { station } = this;
    const { x, y, width, height } = station.wiring.roomAt(socket)!;
    const floor = new Set<number>();
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const terrain = station.terrainAt(column, row);
        if (terrain === 'machinery' || TERRAIN[terrain].cost < Infinity)
          floor.add(station.cellAt(column, row)!);
      }
    }
    return floor;
  }
}

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

interface OutlineStyle {
  readonly colour: number;
  /** How many times thicker than its usual line. */
  readonly weight: number;
  readonly isDashed?: boolean;
}

/** Draws a line along each side of `cells` that faces a cell outside. */
function drawCellOutline(
  pen: Phaser.GameObjects.Graphics,
  station: Station,
  cells: Iterable<number>,
  isOutside: (cell: number) => boolean,
  { colour, weight, isDashed }: OutlineStyle,
): void {
  const half = isDashed ? 0.25 : 0.5;
  for (const cell of cells) {
    const { x, y } = station.centreOf(cell);
    for (const [dx, dy] of SIDES) {
      const beyond = station.cellAt(x + dx, y + dy);
      if (beyond === undefined || !isOutside(beyond)) continue;
      // The glow is on the inside, which tells the two sides apart.
      for (const [width, alpha] of [
        [0.36, 0.1],
        [0.18, 0.14],
        [0.05 * weight, 0.85],
      ]) {
        const [midX, midY] = [x + (dx * (1 - width)) / 2, y + (dy * (1 - width)) / 2];
        pen.lineStyle(width, colour, alpha);
        pen.lineBetween(midX - dy * half, midY - dx * half, midX + dy * half, midY + dx * half);
      }
    }
  }
}
