import { ALL_DIRECTIONS, LENGTH } from '../../pathfinding/internal.ts';
import type { Random } from '../../station/random.ts';
import { roomHolds, type Room } from '../../station/room.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import type { Occupancy } from './occupancy.ts';

const TICKS_PER_TILE = 28;
const TILES_PER_PIECE = 22;

/** A piece of loose debris, drifting from `cell` to `next`. */
interface DebrisPiece {
  cell: number;
  next: number;
  since: number;
  until: number;
  direction: number;
  readonly room: Room;
}

/**
 * Debris that bounces about the wrecked rooms. It keeps a tile away from walls and from other pieces,
 * so there is always a way round it, and it bounces off people.
 */
export class DriftingDebris {
  readonly pieces: DebrisPiece[] = [];

  constructor(
    private readonly station: RoamStation,
    private readonly occupancy: Occupancy,
    private readonly random: Random,
  ) {
    for (const room of station.plan.wrecks.map((index) => station.plan.rooms[index])) {
      for (let left = Math.ceil((room.width * room.height) / TILES_PER_PIECE); left > 0; left--) {
        const cell = station.cellAt(
          room.x + random.between(0, room.width - 1),
          room.y + random.between(0, room.height - 1),
        )!;
        if (!this.hasRoom(cell, room, cell)) continue;
        occupancy.debris.add(cell);
        this.pieces.push({
          cell,
          next: cell,
          since: 0,
          until: random.between(0, TICKS_PER_TILE),
          direction: random.between(0, 7),
          room,
        });
      }
    }
  }

  move(tick: number): void {
    for (const piece of this.pieces) if (tick >= piece.until) this.drift(piece, tick);
  }

  /** A piece under a new wall goes elsewhere in its room, or is lost if the room has no space. */
  moveOutOfWalls(): void {
    const { occupancy, pieces, station } = this;
    const { costs } = station.grid;
    for (const piece of pieces.filter(({ cell, next }) => costs[cell] + costs[next] === Infinity)) {
      for (const end of [piece.cell, piece.next]) occupancy.debris.delete(end);
      const { x, y, width, height } = piece.room;
      const freeCell = Array.from({ length: width * height }, (_, i) =>
        station.cellAt(x + (i % width), y + i / width)!,
      ).find((cell) => this.hasRoom(cell, piece.room, cell));
      if (freeCell === undefined) pieces.splice(pieces.indexOf(piece), 1);
      else occupancy.debris.add((piece.cell = piece.next = freeCell));
    }
  }

  private drift(piece: DebrisPiece, tick: number): void {
    const { debris } = this.occupancy;
    debris.delete(piece.cell);
    debris.add((piece.cell = piece.next));
    if (!this.canGo(piece, piece.direction)) {
      const open = [...LENGTH.keys()].filter((direction) => this.canGo(piece, direction));
      piece.since = tick;
      piece.until = tick + TICKS_PER_TILE;
      if (open.length === 0) return;
      piece.direction = this.random.pick(open);
    }
    debris.add((piece.next = piece.cell + this.station.grid.offsets[piece.direction]));
    piece.since = tick;
    piece.until = tick + Math.round(TICKS_PER_TILE * LENGTH[piece.direction]);
  }

  private canGo({ cell, room }: DebrisPiece, direction: number): boolean {
    const { grid } = this.station;
    const { offsets } = grid;
    if (!(grid.movesFrom(cell) & (1 << direction))) return false;
    // A diagonal sweeps the corners of the two cells beside it.
    const swept = direction < 4 ? [] : [direction & 3, (direction + 1) & 3];
    return (
      this.hasRoom(cell + offsets[direction], room, cell) &&
      swept.every((side) => this.occupancy.isEmpty(cell + offsets[side]))
    );
  }

  private hasRoom(cell: number, room: Room, own: number): boolean {
    const { occupancy, station } = this;
    const { x, y } = station.centreOf(cell);
    if (
      !roomHolds(room, x, y) ||
      station.grid.movesFrom(cell) !== ALL_DIRECTIONS ||
      !occupancy.isEmpty(cell)
    )
      return false;
    return station.grid.offsets.every(
      (offset) => cell + offset === own || !occupancy.debris.has(cell + offset),
    );
  }
}
