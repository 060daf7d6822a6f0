import type Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import type { Move } from '../../sim/state.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { PALETTE } from '../art/palette.ts';
import { brackets, spotlight } from '../art/things/marks.ts';
import { drawWire } from '../life/cable.ts';
import { cablePath, trimmed } from '../life/cable-path.ts';
import { DEPTH } from '../life/prop.ts';
import { PropPool } from '../life/prop-pool.ts';
import { ink } from '../scenes/baking.ts';
import type { DeckScene } from '../scenes/deck-scene.ts';
import { drawFence } from './fence.ts';
import { leadsOf } from './leads.ts';

const CORNERS = brackets(PALETTE.power);
const RING = spotlight(PALETTE.power);

/** Marks all that a socket runs (its room, doors, fans and lifts), or each socket that runs a door or a lift. */
export class Circuit {
  /** The sockets that are picked out, which a label should not hide. */
  ringed: Point[] = [];
  private readonly pen: Phaser.GameObjects.Graphics;
  private readonly corners: PropPool;
  private drawn = '';

  constructor(
    scene: DeckScene,
    private readonly station: Station,
  ) {
    this.pen = scene.add.graphics().setDepth(DEPTH.cable);
    this.corners = new PropPool(scene);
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
    for (const { cell, sockets } of leadsOf(station, move)) {
      corners.put(CORNERS, DEPTH.item, station.centreOf(cell)).grow(1.5);
      for (const socket of sockets) {
        drawWire(pen, trimmed(cablePath(station, socket, cell)), 'traced');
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
    pen.fillStyle(isDark ? 0x0a1440 : ink(PALETTE.power), isDark ? 0.3 : 0.16);
    for (const { x, y } of [...floor].map((each) => station.centreOf(each)))
      pen.fillRect(x - 0.5, y - 0.5, 1, 1);
    const fence = { colour: ink(PALETTE.power), weight: 1.8, isDashed: isDark };
    drawFence(pen, station, floor, (beyond) => !floor.has(beyond), fence);

    const fans = [...floor].filter((each) => TERRAIN[station.terrainOn(each)].heading);
    for (const each of fans)
      this.corners.put(CORNERS, DEPTH.item, station.centreOf(each)).grow(0.9);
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
