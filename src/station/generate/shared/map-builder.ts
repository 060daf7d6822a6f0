import type { Point } from '../../../pathfinding/index.ts';
import { TERRAIN, type Terrain } from '../../terrain.ts';
import { grown, tilesOf, type Box } from '../../box.ts';

/** Terrain that may touch open space, so `wrapHull` puts no wall round it. */
const EXPOSED: readonly Terrain[] = ['space', 'wall', 'tube', 'solar', 'truss'];

/** A deck's map while it is being drawn. */
export class MapBuilder implements Box {
  readonly x = 0;
  readonly y = 0;
  private readonly terrain: Terrain[];
  private readonly fixtures = new Map<number, string>();
  private readonly reserved = new Set<number>();

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.terrain = Array<Terrain>(width * height).fill('space');
  }

  /** The terrain of a tile, or undefined outside the map. */
  at(tile: Point): Terrain | undefined {
    return this.terrain[this.cellOf(tile)];
  }

  paint(tile: Point, terrain: Terrain): void {
    this.terrain[this.cellOf(tile)] = terrain;
  }

  /** Puts a fixture or the astronaut on a tile, and reserves the floor round it. */
  placeFixture(tile: Point, symbol: string): void {
    this.fixtures.set(this.cellOf(tile), symbol);
    this.keepClear(grown(tile, 1));
  }

  keepClear(box: Box): void {
    for (const tile of tilesOf(box)) this.reserved.add(this.cellOf(tile));
  }

  /** Whether a tile is empty plating that `keepClear` has not reserved. */
  isAvailable(tile: Point): boolean {
    return this.isEmptyPlating(tile) && !this.reserved.has(this.cellOf(tile));
  }

  isEmptyPlating(tile: Point): boolean {
    return this.at(tile) === 'plating' && !this.fixtures.has(this.cellOf(tile));
  }

  /** Turns every tile of space that touches the interior into wall. */
  wrapHull(): void {
    this.terrain.forEach((terrain, cell) => {
      if (EXPOSED.includes(terrain)) return;
      const tile = { x: cell % this.width, y: Math.floor(cell / this.width) };
      for (const near of tilesOf(grown(tile, 1))) {
        if (this.at(near) === 'space') this.paint(near, 'wall');
      }
    });
  }

  toMap(): string[] {
    const symbols = this.terrain.map(
      (name, cell) => this.fixtures.get(cell) ?? TERRAIN[name].symbol,
    );
    return Array.from({ length: this.height }, (_, y) =>
      symbols.slice(y * this.width, (y + 1) * this.width).join(''),
    );
  }

  /** The symbols of whatever stands in a box. */
  fixturesIn(box: Box): string[] {
    return tilesOf(box).flatMap((tile) => this.fixtures.get(this.cellOf(tile)) ?? []);
  }

  private cellOf({ x, y }: Point): number {
    return x >= 0 && x < this.width ? y * this.width + x : -1;
  }
}
