import type { Fixture } from './fixture.ts';
import type { Room } from './room.ts';
import type { Shaft, TileMap } from './tile-map.ts';

/** What the wiring is worked out from. */
interface WiredMaps extends TileMap {
  readonly rooms: readonly Room[];
  readonly fixtures: readonly Fixture[];
  readonly shafts: readonly Shaft[];
  faultAt(cell: number, words: string): void;
}

/**
 * What each socket runs: its room's lights and fans, the doors at that room's edge, and any lift that
 * stops in it. `power` is the bits of the sockets that hold a cell.
 */
export class Wiring {
  /** The bits of every socket. */
  readonly sockets: number;
  /** Each door's cell, and the sockets that open it. */
  readonly doors = new Map<number, number>();
  /** Each cell's index in `rooms`, or -1. */
  private readonly roomIndex: Int16Array;
  private readonly socketsIn = new Map<Room | undefined, number>();
  /** How many more tiles rooms may share. Without a limit, thousands of huge stacked rooms would take minutes. */
  private sharedTilesLeft: number;

  constructor(private readonly maps: WiredMaps) {
    this.sharedTilesLeft = maps.terrain.length;
    this.roomIndex = new Int16Array(maps.terrain.length).fill(-1);
    maps.rooms.forEach((room, index) => this.claim(room, index));
    this.sockets = 0;
    for (const { kind, cell, bit } of maps.fixtures) {
      if (kind !== 'socket') continue;
      if (this.roomAt(cell)) this.socketsIn.set(this.roomAt(cell), this.socketsAt(cell) | bit);
      else maps.faultAt(cell, 'a socket must be in a room');
      this.sockets |= bit;
    }
    maps.terrain.forEach((_, cell) => maps.terrainOn(cell) === 'door' && this.wireDoor(cell));
    for (const shaft of maps.shafts) {
      if (this.runs(shaft, this.sockets)) continue;
      maps.faultAt(shaft.top, 'a lift needs a socket in the room at one of its ends');
    }
  }

  roomAt(cell: number): Room | undefined {
    const index = this.roomIndex[cell];
    // Reading an array at -1 is many times slower than this test.
    return index >= 0 ? this.maps.rooms[index] : undefined;
  }

  /** Also true of two cells that are in no room. */
  shareRoom(cell: number, other: number): boolean {
    return this.roomIndex[cell] === this.roomIndex[other];
  }

  /** The sockets of the room that holds a cell. */
  socketsAt(cell: number): number {
    return this.socketsIn.get(this.roomAt(cell)) ?? 0;
  }

  isDark(room: Room | undefined, power: number): boolean {
    const sockets = this.socketsIn.get(room);
    return sockets === undefined ? room?.dark === true : (sockets & power) === 0;
  }

  isOpen(door: number, power: number): boolean {
    return ((this.doors.get(door) ?? 0) & power) !== 0;
  }

  /** The sockets of the rooms at a shaft's two ends. */
  socketsOf({ top, bottom }: Shaft): number {
    return this.socketsAt(top) | this.socketsAt(bottom);
  }

  runs(shaft: Shaft, power: number): boolean {
    return shaft.kind === 'ladder' || (this.socketsOf(shaft) & power) !== 0;
  }

  /** Marks a room's cells. Rooms may share walls, but not floor, which would then have two light switches. */
  private claim({ name, x, y, width, height }: Room, index: number): void {
    for (let row = y; row < y + height; row++) {
      const first = row * this.maps.width + x;
      for (let cell = first; cell < first + width; cell++) {
        const other = this.roomAt(cell);
        if (!other) this.roomIndex[cell] = index;
        else if (--this.sharedTilesLeft < 0 || this.maps.costOf(this.maps.tile(cell)) < Infinity) {
          const names = [other.name, name].map((each) => JSON.stringify(each)).join(' and ');
          return this.maps.faultAt(cell, `the rooms ${names} overlap`);
        }
      }
    }
  }

  private wireDoor(cell: number): void {
    const { width } = this.maps;
    const sides = [cell - width, cell + width];
    if (cell % width > 0) sides.push(cell - 1);
    if (cell % width < width - 1) sides.push(cell + 1);
    const sockets = sides.reduce((all, side) => all | this.socketsAt(side), 0);
    if (sockets === 0) this.maps.faultAt(cell, 'a door must be next to a room with a socket');
    this.doors.set(cell, sockets);
  }
}
