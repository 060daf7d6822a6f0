import type { Point } from '../../../pathfinding/index.ts';
import type { BareRoom } from '../shared/bare-room.ts';
import { distance, type Box } from '../../box.ts';
import { passageBetween, type Passage } from './passage.ts';
import type { Random } from '../../random.ts';

const MAX_ATTEMPTS = 60;

/**
 * Distances from one room's floor to the next. At 2 they share a wall. 3 is left out because two
 * walls would touch.
 */
const SPACINGS = [2, 2, 4, 5, 5, 6, 7];

/** The rooms and passages of a puzzle station, built by attaching one room at a time. */
export class RoomLayout {
  readonly rooms: BareRoom[] = [];
  readonly passages: Passage[] = [];

  /** Every floor lies within `bounds`. */
  constructor(
    private readonly bounds: Box,
    private readonly random: Random,
  ) {}

  /** Joins a new room to one of `hosts`. Returns undefined if it finds no place for it. */
  attachRoom(width: number, height: number, hosts: readonly BareRoom[]): BareRoom | undefined {
    const { rooms, bounds, random } = this;
    const chamfer = Math.min(width, height) >= 6 ? 2 : 1;
    if (rooms.length === 0) {
      const x = bounds.x + ((bounds.width - width) >> 1) + random.between(-4, 4);
      const y = random.between(bounds.y, bounds.y + bounds.height - height);
      rooms.push({ x, y, width, height, chamfer });
      return rooms[0];
    }
    for (let tries = 0; tries < MAX_ATTEMPTS; tries++) {
      const host = random.pick(hosts);
      const { x, y } = this.beside(host, width, height);
      const room = { x, y, width, height, chamfer };
      if (!this.hasSpaceFor(room) || !this.join(host, room)) continue;
      rooms.push(room);
      return room;
    }
    return undefined;
  }

  /**
   * Joins up to `count` pairs of rooms that are not yet neighbours, and returns the new passages.
   */
  addLoops(count: number): Passage[] {
    const { rooms, passages, random } = this;
    const before = passages.length;
    const pairs = rooms.flatMap((a, i) => rooms.slice(0, i).map((b) => [a, b]));
    for (const [a, b] of random.shuffled(pairs)) {
      if (passages.length < before + count && !this.neighboursOf(a).includes(b)) this.join(a, b);
    }
    return passages.slice(before);
  }

  passagesOf(room: BareRoom): Passage[] {
    return this.passages.filter(({ from, to }) => from === room || to === room);
  }

  neighboursOf(room: BareRoom): BareRoom[] {
    return this.passagesOf(room).map(({ from, to }) => (from === room ? to : from));
  }

  private beside(host: BareRoom, width: number, height: number): Point {
    const { random } = this;
    const gap = random.pick(SPACINGS) - 1;
    const apart = (start: number, hostSize: number, size: number): number =>
      random.oneIn(2) ? start - gap - size : start + hostSize + gap;
    const aligned = (start: number, hostSize: number, size: number): number =>
      start + ((hostSize - size) >> 1) + random.pick([0, 0, -1, 1, -2, 2, -3, 3]);
    return random.oneIn(2)
      ? { x: apart(host.x, host.width, width), y: aligned(host.y, host.height, height) }
      : { x: aligned(host.x, host.width, width), y: apart(host.y, host.height, height) };
  }

  private hasSpaceFor(room: BareRoom): boolean {
    const { x, y, width, height } = this.bounds;
    return (
      room.x >= x &&
      room.x + room.width <= x + width &&
      room.y >= y &&
      room.y + room.height <= y + height &&
      this.rooms.every((other) => distance(room, other) === 2 || distance(room, other) > 3) &&
      this.passages.every(({ tiles }) => tiles.every((tile) => distance(room, tile) > 2))
    );
  }

  private join(a: BareRoom, b: BareRoom): boolean {
    const passage = passageBetween(a, b, this.rooms, this.passages, this.random);
    if (passage) this.passages.push(passage);
    return passage !== undefined;
  }
}
