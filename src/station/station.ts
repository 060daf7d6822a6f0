import type { FormatError } from '../formats/format-error.ts';
import { BOARD_LIMITS } from './board-rules.ts';
import { parseUnchecked, type Level } from './level-format.ts';
import { Grid, Pathfinder } from '../pathfinding/index.ts';
import { ParsedMaps } from './parsed-maps.ts';
import type { DrawableMap } from './drawable-map.ts';
import type { Edit } from './map-edit.ts';
import type { Fixture } from './fixture.ts';
import { PowerCache } from './power-cache.ts';
import { DARKNESS, PLATE_COST, RIDE_COST, TERRAIN, TERRAINS } from './terrain.ts';
import { DEFAULT_THEME } from './theme.ts';

const IS_FAN = TERRAINS.map((terrain) => TERRAIN[terrain].heading !== undefined);
const DOOR = TERRAINS.indexOf('door');

/** Reads a level file. An error names the place and the cause. */
export function parseLevel(source: string): Level {
  return new Station(parseUnchecked(source)).level;
}

/** A level's tiles as they stand now, and the grid of costs that follows for each setting of the power. */
export class Station extends ParsedMaps implements DrawableMap {
  readonly theme = this.level.theme ?? DEFAULT_THEME;
  /** About the memory that one grid takes. */
  readonly gridBytes = 9 * this.terrain.length + 400 * this.shafts.length + 4000;
  private readonly grids = new PowerCache(this.gridBytes, (power) => this.gridWithFans(power));

  /** The bits of a stock that decide the costs: those of the sockets, and of the drag plates' mounts. */
  readonly powerBits = this.fixtures.reduce(
    (bits, { kind, bit }) => (kind === 'mount' ? bits | bit : bits),
    this.wiring.sockets,
  );

  readonly hasPlatesOrJanitor =
    this.janitor !== undefined || this.powerBits !== this.wiring.sockets;

  constructor(level: Level, report?: (fault: FormatError) => void) {
    super(level, report);
    if (level.pieces) this.checkRoutesToPod();
  }

  fixtureOn(cell: number): Fixture | undefined {
    return this.fixtures.find((fixture) => fixture.cell === cell);
  }

  /** Edits keep the grids in recent use up to date, so ask again after one. */
  gridFor(power: number): Grid {
    return this.grids.get(power);
  }

  /** Whether `gridFor` would answer without making a grid. */
  hasGridFor(power: number): boolean {
    return this.grids.entries.has(power);
  }

  /** With all the power on, no route is cheaper than over this grid. */
  gridWithoutFans(power: number): Grid {
    const costs = new Float64Array(this.terrain.length);
    const lights = power & this.wiring.sockets;
    for (let cell = 0; cell < costs.length; cell++) {
      costs[cell] = this.isLikeCellBefore(cell) ? costs[cell - 1] : this.costUnder(cell, lights);
    }
    for (const { kind, cell } of this.fixtures) {
      if (kind === 'mount') costs[cell] = this.costUnder(cell, power);
    }
    const grid = new Grid({ width: this.width, height: this.deckHeight, decks: this.decks, costs });
    for (const shaft of this.shafts) {
      if (this.wiring.runs(shaft, power))
        grid.setLink(shaft.top, shaft.bottom, RIDE_COST[shaft.kind]);
    }
    return grid;
  }

  /** The grid of a Lockdown board with drag plates on some cells. */
  gridWithPlates(cells: readonly number[]): Grid {
    const power = this.stock & this.powerBits;
    const grid = this.gridWithFans(power);
    for (const cell of cells) grid.setCost(cell, PLATE_COST * this.darknessOn(cell, power));
    return grid;
  }

  get hasFans(): boolean {
    return IS_FAN.some((isFan, terrain) => isFan && this.terrain.includes(terrain));
  }

  override apply(edit: Edit): Edit {
    const undo = super.apply(edit);
    for (const cell of this.touchedBy(undo)) this.reprice(cell);
    return undo;
  }

  /** Pieces only take ways away, so a board on which someone begins with none could never be played. */
  private checkRoutesToPod(): void {
    // A map that is too large has been refused already, and could be slow to search.
    if (this.pod === undefined || this.terrain.length > BOARD_LIMITS.side ** 2) return;
    const field = new Pathfinder(this.gridWithPlates([])).fieldTo([this.pod]);
    const crew = this.fixtures.filter(({ kind }) => kind === 'sleeper').map(({ cell }) => cell);
    for (const cell of this.janitor === undefined ? crew : [...crew, this.janitor]) {
      if (field.costFrom(cell) === Infinity)
        this.faultAt(cell, 'on a board, everyone needs a way to the pod');
    }
  }

  private gridWithFans(power: number): Grid {
    const grid = this.gridWithoutFans(power);
    const { terrain } = this;
    for (let cell = 0; cell < terrain.length; cell++) {
      if (IS_FAN[terrain[cell]]) this.applyFan(grid, cell, power);
    }
    return grid;
  }

  /** Whether a cell is sure to cost what the one before it does. Most of a large map is such runs. */
  private isLikeCellBefore(cell: number): boolean {
    const { terrain, wiring } = this;
    if (cell === 0 || terrain[cell] !== terrain[cell - 1] || terrain[cell] === DOOR) return false;
    const isPainted = this.isPainted(cell) || this.isPainted(cell - 1);
    return !isPainted && wiring.shareRoom(cell, cell - 1);
  }

  private costUnder(cell: number, power: number): number {
    const { wiring } = this;
    const tile = this.tile(cell);
    if (this.costOf(tile) === Infinity) return Infinity;
    if (tile.terrain === 'door' && !wiring.isOpen(cell, power)) return Infinity;
    const fixture = power & ~wiring.sockets ? this.fixtureOn(cell) : undefined;
    const hasPlate = fixture?.kind === 'mount' && (power & fixture.bit) !== 0;
    return (hasPlate ? PLATE_COST : this.costOf(tile)) * this.darknessOn(cell, power);
  }

  private darknessOn(cell: number, power: number): number {
    return this.wiring.isDark(this.wiring.roomAt(cell), power) ? DARKNESS : 1;
  }

  /** A fan in a dark room stands still, and can be passed either way. */
  private applyFan(grid: Grid, cell: number, power: number): void {
    const { heading } = TERRAIN[this.terrainOn(cell)];
    if (!heading && !grid.oneWayCells.has(cell)) return;
    grid.setOneWay(cell, this.wiring.isDark(this.wiring.roomAt(cell), power) ? undefined : heading);
  }

  private reprice(cell: number): void {
    for (const [power, grid] of this.grids.entries) {
      grid.setCost(cell, this.costUnder(cell, power));
      this.applyFan(grid, cell, power);
    }
  }
}
