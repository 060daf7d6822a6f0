import type { Point } from '../../../pathfinding/index.ts';
import type { DrawableMap } from '../../../station/drawable-map.ts';
import type { Fixture } from '../../../station/fixture.ts';
import { roomHolds, type Room } from '../../../station/room.ts';
import type { Terrain } from '../../../station/terrain.ts';
import type { Theme } from '../../../station/theme.ts';
import { ALL_SIDES, neighbours, type Neighbours } from './neighbours.ts';
import type { TileArea } from '../tile-area.ts';

/** The furthest that any painter looks beyond the area. */
const MARGIN_TILES = 4;

/** The part of a deck that one chunk shows, and what painters ask about its tiles. */
export class ChunkTiles {
  readonly theme: Theme;
  /** The centre of each pod. */
  readonly pods: readonly Point[];
  readonly rooms: readonly Room[];
  private readonly terrain: Terrain[] = [];
  private readonly stride: number;

  constructor(
    private readonly map: DrawableMap,
    readonly area: TileArea,
  ) {
    this.theme = map.theme;
    this.pods = map.fixtures
      .filter(({ kind }) => kind === 'pod')
      .map(({ cell }) => ({
        x: (cell % map.width) + 0.5,
        y: Math.floor(cell / map.width) + 0.5,
      }));
    this.rooms = map.rooms.filter(
      (room) =>
        room.x < area.right + MARGIN_TILES &&
        room.x + room.width > area.left - MARGIN_TILES &&
        room.y < area.bottom + MARGIN_TILES &&
        room.y + room.height > area.top - MARGIN_TILES,
    );
    this.stride = area.right - area.left + 2 * MARGIN_TILES;
    this.eachTile(MARGIN_TILES, (x, y) => this.terrain.push(map.terrainAt(x, y)));
  }

  /** Visits the area, and `margin` tiles all round it. */
  eachTile(margin: number, visit: (x: number, y: number) => void): void {
    const { left, top, right, bottom } = this.area;
    for (let y = top - margin; y < bottom + margin; y++) {
      for (let x = left - margin; x < right + margin; x++) visit(x, y);
    }
  }

  terrainAt(x: number, y: number): Terrain {
    return this.terrain[
      (y - this.area.top + MARGIN_TILES) * this.stride + x - this.area.left + MARGIN_TILES
    ];
  }

  roomAt(x: number, y: number): Room | undefined {
    return this.rooms.find((room) => roomHolds(room, x, y));
  }

  /**
   * Whether a tile is lit whatever the power. Only such tiles have lit lamps baked into the ground.
   */
  isAlwaysLit(x: number, y: number): boolean {
    return !this.map.wiring.isDark(this.roomAt(x, y), 0);
  }

  /** Whether a tile is plating that nothing stands on, hangs over or runs along. */
  isBare(x: number, y: number): boolean {
    const { width, start, fixtures, debris } = this.map;
    const here = y * width + x;
    // The pod overhangs its tile, and it and a canister have a label above or below.
    const covers = ({ kind, cell }: Fixture): boolean =>
      cell === here ||
      (kind === 'canister' && Math.abs(cell - here) === width) ||
      (kind === 'pod' && [1, width].includes(Math.abs(cell - here)));
    return (
      this.terrainAt(x, y) === 'plating' &&
      here !== start &&
      !fixtures.some(covers) &&
      !debris.some(({ tiles }) => tiles.some((tile) => tile.x === x && tile.y === y))
    );
  }

  around(x: number, y: number, ...terrains: Terrain[]): Neighbours {
    return neighbours(x, y, (nx, ny) => terrains.includes(this.terrainAt(nx, ny)));
  }

  /** A tube has deck under it only where the station encloses it. */
  readonly hasDeck = (x: number, y: number): boolean => {
    const terrain = this.terrainAt(x, y);
    if (terrain !== 'tube') return terrain !== 'wall' && !VACUUM.includes(terrain);
    const vacuum = this.around(x, y, ...VACUUM);
    return (vacuum & ALL_SIDES) === 0 && (vacuum | this.around(x, y, 'tube')) !== 0xff;
  };

  readonly isOutside = (x: number, y: number): boolean =>
    this.terrainAt(x, y) !== 'wall' && !this.hasDeck(x, y);
}

/** The terrains that lie outside the hull. */
export const VACUUM: readonly Terrain[] = ['space', 'solar', 'truss'];
