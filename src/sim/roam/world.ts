import type { CellChange } from '../../station/nav-map.ts';
import type { Answer } from '../../navigation/request.ts';
import { TickSpace } from '../../station/ticks.ts';
import type { Edit } from '../../station/map-edit.ts';
import { Random } from '../../station/random.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import { Bulkheads } from './bulkheads.ts';
import { DistressCalls } from './distress-calls.ts';
import { DriftingDebris } from './drifting-debris.ts';
import { Occupancy } from './occupancy.ts';
import { Leaks } from './leaks.ts';
import { nearestCell } from './nearest-cell.ts';
import { CrewBehaviour } from './crew-behaviour.ts';
import { RouteRequests } from './route-requests.ts';
import { WalkerMovement } from './walker-movement.ts';
import { ASTRONAUT, Walker } from './walker.ts';

/** Walkers within this many tiles of a player's edit ask for a new route. */
const REROUTE_RADIUS_TILES = 24;

export type RoamCommand =
  | { readonly type: 'go'; readonly goal: number }
  /** Seals the bulkhead on a cell, or unseals it. */
  | { readonly type: 'bulkhead'; readonly cell: number }
  /** Puts the astronaut on a cell at once, or as near to it as there is room. */
  | { readonly type: 'place'; readonly cell: number }
  | { readonly type: 'alarm'; readonly isOn: boolean }
  /** Any walker or debris that it puts a wall on is moved aside. It must spare pods and shafts. */
  | { readonly type: 'edit'; readonly edit: Edit }
  | {
      readonly type: 'route';
      readonly unit: number;
      readonly order: number;
      readonly answer: Answer;
    };

export type Obstacle =
  | { readonly cell: number; readonly kind: 'walker'; readonly unit: number }
  | { readonly cell: number; readonly kind: 'debris' | 'pod' | 'lift' | 'ladder' };

export function isFixed({ kind }: Obstacle): boolean {
  return kind !== 'walker' && kind !== 'debris';
}

/**
 * The state and rules of Free roam. It reads no clock, and routes reach it as commands, so the same
 * seed and commands give the same state.
 */
export class World {
  tick = 0;
  /** By unit number: the astronaut, then the crew. */
  readonly walkers: readonly Walker[];
  readonly crewBehaviour: CrewBehaviour;
  readonly bulkheads: Bulkheads;
  readonly drift: DriftingDebris;
  readonly leaks: Leaks;
  readonly distress: DistressCalls;
  readonly routing: RouteRequests;
  /** While the alarm sounds: when it began, and when the last of the crew got aboard. */
  alarm: { readonly began: number; ended?: number } | undefined;
  /** What has changed on the map, until someone takes it to the navigation service. */
  readonly changes: CellChange[] = [];
  private readonly occupancy = new Occupancy();
  private readonly movement: WalkerMovement;

  /** Throws if the station has no room for so many crew. */
  constructor(
    readonly station: RoamStation,
    seed: string,
    crew: number,
  ) {
    const { occupancy } = this;
    const random = new Random(seed);
    const ground = new TickSpace(station.grid);
    const astronaut = new Walker(ASTRONAUT, station.plan.start);
    occupancy.enter(astronaut, astronaut.cell);
    this.leaks = new Leaks(station, random);
    this.routing = new RouteRequests(ground, this.leaks.cells);
    this.movement = new WalkerMovement(ground, occupancy, this.routing);
    this.crewBehaviour = new CrewBehaviour(station, occupancy, this.routing, random, crew);
    this.walkers = [astronaut, ...this.crewBehaviour.members.map(({ walker }) => walker)];
    this.bulkheads = new Bulkheads(station, occupancy, random);
    this.drift = new DriftingDebris(station, occupancy, random);
    this.distress = new DistressCalls(station, this.crewBehaviour, astronaut, random);
  }

  get astronaut(): Walker {
    return this.walkers[ASTRONAUT];
  }

  /** Whoever and whatever an edit would put something solid on. */
  obstaclesTo({ tiles }: Edit): Obstacle[] {
    const { occupancy, station } = this;
    const obstacles: Obstacle[] = [];
    for (const [cell, tile] of tiles) {
      const isShut = tile.terrain === 'door' && station.shut.has(cell);
      if (station.costOf(tile) < Infinity && !isShut) continue;
      if (station.plan.pods.includes(cell)) obstacles.push({ cell, kind: 'pod' });
      for (const { kind, top, bottom } of station.plan.shafts)
        if (cell === top || cell === bottom) obstacles.push({ cell, kind });
      for (const { unit } of occupancy.bodiesOn(cell))
        obstacles.push({ cell, kind: 'walker', unit });
      if (occupancy.debris.has(cell)) obstacles.push({ cell, kind: 'debris' });
    }
    return obstacles;
  }

  /** For an edit, gives its undo. */
  apply(command: RoamCommand): Edit | undefined {
    if (command.type === 'edit') return this.edit(command.edit);
    if (command.type === 'go') this.routing.ask(this.astronaut, [command.goal]);
    if (command.type === 'place') this.placeAstronaut(command.cell);
    if (command.type === 'bulkhead') this.bulkheads.toggle(command.cell);
    if (command.type === 'alarm' && command.isOn !== (this.alarm !== undefined)) {
      this.alarm = command.isOn ? { began: this.tick } : undefined;
      this.crewBehaviour.setAlarm(command.isOn, this.tick);
    }
    if (command.type === 'route' && command.order === this.walkers[command.unit].order) {
      this.routing.take(this.walkers[command.unit], command.answer, this.tick);
    }
    return undefined;
  }

  /** Runs one tick. */
  advance(): void {
    const { alarm, astronaut, crewBehaviour, movement } = this;
    const tick = ++this.tick;
    const doors = this.bulkheads.move(tick);
    if (doors.length > 0) this.reprice(doors, () => false);
    this.drift.move(tick);
    if (astronaut.hasArrived(tick)) this.routing.halt(astronaut);
    movement.move(astronaut, tick);
    for (const member of crewBehaviour.members) {
      crewBehaviour.update(member, tick);
      if (!member.walker.isAboard) movement.move(member.walker, tick);
    }
    this.distress.listen(tick);
    if (alarm && crewBehaviour.members.every(({ activity }) => activity === 'aboard'))
      alarm.ended ??= tick;
  }

  private edit(edit: Edit): Edit {
    if (this.obstaclesTo(edit).some(isFixed))
      throw new RangeError('An edit cannot put a wall on a pod or a shaft');
    const { station } = this;
    const undo = station.apply(edit);
    const spots = [...undo.tiles.keys()].map((cell) => station.centreOf(cell));
    this.reprice(station.touchedBy(undo), ({ unit, cell }) => {
      const { x, y } = station.centreOf(cell);
      const isNear = spots.some(
        (spot) => Math.max(Math.abs(spot.x - x), Math.abs(spot.y - y)) < REROUTE_RADIUS_TILES,
      );
      return isNear || undo.costs.size > 0 || (unit === ASTRONAUT && spots.length > 0);
    });
    for (const walker of this.walkers) this.moveOutOfWall(walker);
    this.drift.moveOutOfWalls();
    return undo;
  }

  private moveOutOfWall(walker: Walker): void {
    const { costs } = this.station.grid;
    if (costs[walker.cell] + costs[walker.next] === Infinity) this.moveAside(walker);
  }

  private moveAside(walker: Walker): void {
    const { cell, goals } = walker;
    this.placeNear(walker, cell);
    if (goals.length > 0) this.routing.ask(walker, goals);
  }

  /** Anyone of the crew who is there makes way. */
  private placeAstronaut(cell: number): void {
    const crew = this.occupancy.bodiesOn(cell).filter(({ unit }) => unit !== ASTRONAUT);
    for (const walker of crew)
      for (const end of [walker.cell, walker.next]) this.occupancy.leave(walker, end);
    this.placeNear(this.astronaut, cell);
    for (const walker of crew) this.moveAside(walker);
  }

  private placeNear(walker: Walker, cell: number): void {
    const { occupancy, routing, station } = this;
    const isOpen = (other: number): boolean => station.grid.costs[other] < Infinity;
    for (const end of [walker.cell, walker.next]) occupancy.leave(walker, end);
    const { x, y, deck } = station.grid.position(cell);
    const middle = { x: x + 0.5, y: y + 0.5, deck };
    // Every deck has a pod or a shaft, so some tile of it is open, though it may be taken.
    const freeCell =
      nearestCell(station, middle, (other) => isOpen(other) && occupancy.isEmpty(other)) ??
      nearestCell(station, middle, isOpen)!;
    occupancy.enter(walker, (walker.cell = walker.next = freeCell));
    walker.since = walker.until = this.tick;
    routing.halt(walker);
  }

  /**
   * Updates the costs of cells, and asks for a new route for each walker whose route crosses them
   * or who `hasNoticed`. Walkers with no route ask again only if a cell has opened.
   */
  private reprice(cells: readonly number[], hasNoticed: (walker: Walker) => boolean): void {
    const { grid } = this.station;
    const wereSolid = cells.filter((cell) => grid.costs[cell] === Infinity);
    for (const change of this.station.reprice(cells)) this.changes.push(change);
    const hasOpened = wereSolid.some((cell) => grid.costs[cell] < Infinity);
    const changed = new Set(cells);
    for (const walker of this.walkers) {
      if (changed.has(walker.next)) this.movement.speedUpStep(walker, this.tick);
      if (walker.goals.length === 0 || walker.trail) continue;
      const isCutOff = walker.stuckSince !== undefined;
      const isCrossed = walker.route.some((cell) => changed.has(cell));
      const isFault =
        isCrossed &&
        walker.route.every((cell) => !changed.has(cell) || this.bulkheads.isFaultOn(cell));
      const isInvalidated = isCrossed && !(isFault && walker.wasDiverted);
      const needsNewRoute =
        !(isCutOff && walker.route.length === 0) && (isInvalidated || hasNoticed(walker));
      walker.wasDiverted ||= isFault;
      if (needsNewRoute || (isCutOff && hasOpened)) this.routing.ask(walker);
    }
  }
}
