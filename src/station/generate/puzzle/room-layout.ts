import type { Point } from '../../../pathfinding/index.ts';
import type { BareRoom } from '../shared/bare-room.ts';
import { distance, type Box } from '../../box.ts';
import { passageBetween, type Passage } from './passage.ts';
import type { Random } from '../../random.ts';

const TRIES = 60;

/** From one room's floor to the next. 2 is a shared wall; at 3 two walls would touch. */
const SPACINGS = [2, 2, 4, 5, 5, 6, 7];

/** A station's bays and passages. It grows a bay at a time, as a real one does. */
export class RoomLayout {
  readonly bays: BareRoom[] = [];
  readonly passages: Passage[] = [];

  /** Every floor lies within `bounds`. */
  constructor(
    private readonly bounds: Box,
    private readonly random: Random,
  ) {}

  /** Joins a new bay to one of `hosts`. Undefined if no place turns up. */
  dock(width: number, height: number, hosts: readonly BareRoom[]): BareRoom | undefined {
    const { bays, bounds, random } = this;
    const chamfer = Math.min(width, height) >= 6 ? 2 : 1;
    if (bays.length === 0) {
      const x = bounds.x + ((bounds.width - width) >> 1) + random.between(-4, 4);
      const y = random.between(bounds.y, bounds.y + bounds.height - height);
      bays.push({ x, y, width, height, chamfer });
      return bays[0];
    }
    for (let tries = 0; tries < TRIES; tries++) {
      const host = random.pick(hosts);
      const { x, y } = this.beside(host, width, height);
      const bay = { x, y, width, height, chamfer };
      if (!this.hasRoomFor(bay) || !this.join(host, bay)) continue;
      bays.push(bay);
      return bay;
    }
    return undefined;
  }

  /** Joins up to `count` pairs of bays that are not yet neighbours, and returns the new passages. */
  addLoops(count: number): Passage[] {
    const { bays, passages, random } = this;
    const before = passages.length;
    const pairs = bays.flatMap((a, i) => bays.slice(0, i).map((b) => [a, b]));
    for (const [a, b] of random.shuffled(pairs)) {
      if (passages.length < before + count && !this.neighboursOf(a).includes(b)) this.join(a, b);
    }
    return passages.slice(before);
  }

  passagesOf(bay: BareRoom): Passage[] {
    return this.passages.filter(({ from, to }) => from === bay || to === bay);
  }

  neighboursOf(bay: BareRoom): BareRoom[] {
    return this.passagesOf(bay).map(({ from, to }) => (from === bay ? to : from));
  }

  private beside(host: BareRoom, width: number, height: number): Point {
    const { random } = this;
    const gap = random.pick(SPACINGS) - 1;
    const apart = (start: number, hostSize: number, size: number): number =>
      random.oneIn(2) ? start - gap - size : start + hostSize + gap;
    const level = (start: number, hostSize: number, size: number): number =>
      start + ((hostSize - size) >> 1) + random.pick([0, 0, -1, 1, -2, 2, -3, 3]);
    return random.oneIn(2)
      ? { x: apart(host.x, host.width, width), y: level(host.y, host.height, height) }
      : { x: level(host.x, host.width, width), y: apart(host.y, host.height, height) };
  }

  private hasRoomFor(bay: BareRoom): boolean {
    const { x, y, width, height } = this.bounds;
    return (
      bay.x >= x &&
      bay.x + bay.width <= x + width &&
      bay.y >= y &&
      bay.y + bay.height <= y + height &&
      this.bays.every((other) => distance(bay, other) === 2 || distance(bay, other) > 3) &&
      this.passages.every(({ tiles }) => tiles.every((tile) => distance(bay, tile) > 2))
    );
  }

  private join(a: BareRoom, b: BareRoom): boolean {
    const passage = passageBetween(a, b, this.bays, this.passages, this.random);
    if (passage) this.passages.push(passage);
    return passage !== undefined;
  }
}
