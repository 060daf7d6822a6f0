import { DX, DY } from '../../pathfinding/internal.ts';
import { FormatError, printable } from '../format-error.ts';
import type { Edge, Ground, MapFile, WallChoice } from './map-file.ts';
import {
  collides,
  costOfLayer,
  isWallLayer,
  marksByTile,
  wallMarkOf,
  type TileMarks,
} from './tile-marks.ts';
import {
  parseTiledMap,
  parseTileset,
  type TiledDocument,
  type TiledTileset,
} from './tiled-document.ts';
import { NO_TILE, placeLayers, type PlacedLayers } from './tiled-layers.ts';

/** The text of an external tileset, by the path that the map gives. Undefined if it is not at hand. */
export type TilesetLoader = (source: string) => Promise<string | undefined>;

/** An isometric map is a square grid that is drawn askew. */
const SQUARE_GRIDS = ['orthogonal', 'isometric'];
const MAX_TILESETS = 256;
/** Each kind of tile is a choice of wall, so their number is limited. */
const MAX_TILE_KINDS = 65_536;

/** Reads Tiled's JSON or TMX. */
export async function readTiledMap(text: string, loadTileset: TilesetLoader): Promise<MapFile> {
  const map = parseTiledMap(text);
  if (!SQUARE_GRIDS.includes(map.orientation.toLowerCase())) {
    throw new FormatError(
      'orientation',
      `a ${map.orientation} map is not a square grid. Only orthogonal and isometric maps open`,
    );
  }
  if (map.tilesets.length > MAX_TILESETS)
    throw new Error(`The map has more than the limit of ${MAX_TILESETS} tilesets`);
  const placed = await placeLayers(map);
  const tilesets: TiledTileset[] = [];
  const missing: string[] = [];
  for (const tileset of map.tilesets) {
    const { source, firstgid } = tileset;
    const external = source === undefined ? undefined : await loadTileset(source);
    if (source === undefined) tilesets.push(tileset);
    else if (external === undefined) missing.push(source);
    else tilesets.push({ ...parseExternal(source, external), firstgid });
  }
  return new TiledMap(map, placed, tilesets, missing);
}

function parseExternal(source: string, text: string): TiledTileset {
  try {
    return parseTileset(text);
  } catch (error) {
    throw new FormatError(`The tileset ${source}`, (error as Error).message);
  }
}

class TiledMap implements MapFile {
  readonly width: number;
  readonly height: number;
  readonly question: string | undefined;
  readonly lacksTileset: boolean;
  readonly choices: readonly WallChoice[];
  private readonly layerChoices: readonly WallChoice[];
  /** By the tile's number. `NO_TILE` stands for the cells that are empty on every layer. */
  private readonly tileChoices: ReadonlyMap<number, WallChoice>;
  private readonly layerCosts: readonly (number | undefined)[];
  private readonly marks: ReadonlyMap<number, TileMarks>;

  constructor(
    private readonly map: TiledDocument,
    private readonly placed: PlacedLayers,
    tilesets: readonly TiledTileset[],
    private readonly missing: readonly string[],
  ) {
    const { box, layers } = placed;
    this.width = box.width;
    this.height = box.height;
    const counts = new Map<number, number>();
    const countTile = (tile: number): void => {
      if (counts.set(tile, (counts.get(tile) ?? 0) + 1).size > MAX_TILE_KINDS)
        throw new Error(`The map uses more than the limit of ${MAX_TILE_KINDS} kinds of tile`);
    };
    this.layerChoices = layers.map(({ layer, tiles }) => {
      const laid = tiles.filter((tile) => tile !== NO_TILE);
      laid.forEach(countTile);
      return { kind: 'layer', name: layer.name, count: laid.length };
    });
    for (let cell = 0; cell < box.width * box.height; cell++) {
      if (this.topTileAt(cell) === NO_TILE) countTile(NO_TILE);
    }
    const byCount = [...counts].sort(([, a], [, b]) => b - a);
    this.tileChoices = new Map(
      byCount.map(([tile, count]) => [tile, { kind: 'tile', name: String(tile), count }]),
    );
    this.choices = [...this.layerChoices, ...this.tileChoices.values()];
    this.marks = marksByTile(tilesets, counts);
    this.layerCosts = layers.map(({ layer }) =>
      isWallLayer(layer) ? undefined : costOfLayer(layer),
    );
    this.lacksTileset = missing.length > 0;
    this.question = this.whyWallsAreUnknown();
  }

  choiceAt(cell: number): WallChoice {
    return this.tileChoices.get(this.topTileAt(cell))!;
  }

  groundWith(walls: ReadonlySet<WallChoice>): Ground {
    const { marks, tileChoices } = this;
    const costs = new Float64Array(this.width * this.height).fill(1);
    const isWallTile = (tile: number): boolean =>
      marks.get(tile)?.isWall || walls.has(tileChoices.get(tile)!);
    this.placed.layers.forEach(({ layer, tiles }, i) => {
      const isAllWall = isWallLayer(layer) || walls.has(this.layerChoices[i]);
      tiles.forEach((tile, cell) => {
        if (tile === NO_TILE || costs[cell] === Infinity) return;
        // Layers run from the bottom up, so a bridge's cost replaces that of the swamp under it.
        const cost = marks.get(tile)?.cost ?? this.layerCosts[i] ?? costs[cell];
        costs[cell] = isAllWall || isWallTile(tile) ? Infinity : cost;
      });
    });
    if (isWallTile(NO_TILE)) {
      for (const cell of costs.keys()) if (this.topTileAt(cell) === NO_TILE) costs[cell] = Infinity;
    }
    const notes = new Set(this.leftOut(isWallTile));
    const edges = this.edgesOver(costs, notes);
    return { costs, edges, notes: Array.from(notes, printable) };
  }

  private topTileAt(cell: number): number {
    return (
      this.placed.layers.findLast(({ tiles }) => tiles[cell] !== NO_TILE)?.tiles[cell] ?? NO_TILE
    );
  }

  private whyWallsAreUnknown(): string | undefined {
    if (this.missing.length > 0)
      return printable(
        `The tileset ${this.missing.join(', ')} is missing, and may mark walls or costs`,
      );
    const isMarked =
      this.placed.layers.some(({ layer }) => isWallLayer(layer)) ||
      [...this.marks.values()].some(
        ({ isWall, sideCosts }) => isWall || sideCosts.includes(Infinity),
      );
    return isMarked ? undefined : 'Nothing in the map marks a wall';
  }

  /** The walls and tolls on one side of a tile. They stop or charge a step into it, and not out. */
  private edgesOver(costs: Float64Array, notes: Set<string>): Edge[] {
    const { width, height } = this;
    const extras = new Map<number, Edge>();
    for (const { tiles } of this.placed.layers) {
      tiles.forEach((tile, cell) => {
        this.marks.get(tile)?.sideCosts.forEach((cost, side) => {
          if (cost === undefined || cost === costs[cell] || costs[cell] === Infinity) return;
          const [x, y] = [(cell % width) + DX[side], Math.floor(cell / width) + DY[side]];
          if (x < 0 || y < 0 || x >= width || y >= height) return;
          const extra = Math.max(cost - costs[cell], extras.get(4 * cell + side)?.[2] ?? -Infinity);
          if (extra > 0) extras.set(4 * cell + side, [y * width + x, cell, extra]);
          else
            notes.add(
              `Tile ${tile} is cheaper to enter by one side. Every side has its full cost.`,
            );
        });
      });
    }
    return [...extras.values()];
  }

  private leftOut(isWallTile: (tile: number) => boolean): string[] {
    const { box } = this.placed;
    const notes = this.missing.map(
      (source) => `The tileset ${source} is missing, so its properties are not used.`,
    );
    if (box.x !== 0 || box.y !== 0)
      notes.push(`Tile (0, 0) here is (${box.x}, ${box.y}) in Tiled, where the map’s tiles begin.`);
    for (const layer of this.map.layers) {
      const name = JSON.stringify(layer.name);
      const hasWalls =
        isWallLayer(layer) || layer.objects.some((each) => collides(each.properties));
      if (layer.objects.length > 0 && hasWalls)
        notes.push(`The objects of the layer ${name} are not walls here. Only tiles are.`);
      if (layer.type === 'tilelayer' && wallMarkOf(layer) === 'doubtful')
        notes.push(
          `The layer ${name} is taken for walls, by its name. To walk on it, give it the property collides, set to false.`,
        );
      for (const group of layer.groups.filter((each) => costOfLayer(each) !== undefined))
        notes.push(
          `The cost of the group ${JSON.stringify(group.name)} is not used. Give it to a layer.`,
        );
      const isShifted = [...layer.groups, layer].some(
        ({ offsetx, offsety }) => Number(offsetx) || Number(offsety),
      );
      if (layer.type === 'tilelayer' && isShifted)
        notes.push(`The offset of the layer ${name} is not applied.`);
    }
    const open = [...this.marks].filter(([tile]) => !isWallTile(tile));
    const shaped = open.filter(([, { hasShape }]) => hasShape).map(([tile]) => tile);
    if (shaped.length > 0)
      notes.push(
        `A collision shape is not a wall here, and these tiles have one: ${shaped.join(', ')}.`,
      );
    for (const name of open.flatMap(([, { cornerProperties }]) => cornerProperties))
      notes.push(`The property ${name} is not used. Only a tile’s four sides can differ.`);
    const empty = this.tileChoices.get(NO_TILE);
    if (
      empty &&
      !isWallTile(NO_TILE) &&
      this.placed.layers.some(({ layer }) => !isWallLayer(layer))
    )
      notes.push(`Cells with no tile on any layer are open ground. There are ${empty.count}.`);
    return notes;
  }
}
