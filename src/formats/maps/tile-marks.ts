// What a Tiled map's names and properties say about walls and costs.
import { FormatError } from '../format-error.ts';
import { readNumber } from '../read-number.ts';
import type { TiledLayer, TiledProperties, TiledTileset } from './tiled-document.ts';

/** grid-engine's names for the sides of a tile, in the order of the library's directions. */
const SIDES = ['right', 'down', 'left', 'up'];

const COLLISION_PROPERTIES = ['collides', 'ge_collide'];
const WALL_WORDS = /^(colli(sions?|ders?|des?|dables?)|walls?)$/;
const NEGATIONS = ['no', 'non', 'not'];

export interface TileMarks {
  readonly isWall: boolean;
  readonly cost: number | undefined;
  /** For each side, what it costs to enter by it, if that is not the tile's own cost. */
  readonly sideCosts: readonly (number | undefined)[];
  /** Whether it has a shape from Tiled's collision editor. */
  readonly hasShape: boolean;
  /** Its properties for entering by a corner, which an edge cannot hold. */
  readonly cornerProperties: readonly string[];
}

/** The marks of each tile in `used` that has any, by its number in the layers. */
export function marksByTile(
  tilesets: readonly TiledTileset[],
  used: ReadonlyMap<number, unknown>,
): Map<number, TileMarks> {
  const marks = new Map<number, TileMarks>();
  for (const { firstgid, tiles, tileproperties } of tilesets) {
    const older = Object.entries(tileproperties).map(([id, properties]) => ({
      id: Number(id),
      properties,
      objectgroup: undefined,
    }));
    for (const { id, properties, objectgroup } of [...tiles, ...older]) {
      const tile = firstgid + id;
      if (used.has(tile)) marks.set(tile, marksOf(tile, properties, objectgroup !== undefined));
    }
  }
  return marks;
}

/**
 * What makes a layer's tiles walls, if anything does. The layer is asked first and then each group that holds
 * it, and a `collides` property outranks a name. A name such as "Wall shadows" may mean something else.
 */
export function wallMarkOf(layer: TiledLayer): 'certain' | 'doubtful' | undefined {
  for (const { name, properties } of [...layer.groups, layer].reverse()) {
    if (collides(properties)) return 'certain';
    if (COLLISION_PROPERTIES.some((each) => isFalse(properties, each))) return undefined;
    const words = wordsOf(name).filter((word) => word !== 'layer');
    if (words.some((word, i) => WALL_WORDS.test(word) && !NEGATIONS.includes(words[i - 1])))
      return words.length === 1 ? 'certain' : 'doubtful';
  }
  return undefined;
}

export function isWallLayer(layer: TiledLayer): boolean {
  return wallMarkOf(layer) !== undefined;
}

/** The cost of the layer's tiles that have none of their own. */
export function costOfLayer({
  name,
  properties,
}: Pick<TiledLayer, 'name' | 'properties'>): number | undefined {
  return costIn(properties, `Layer ${JSON.stringify(name)}`);
}

function wordsOf(name: string): string[] {
  return (
    name
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  );
}

export function collides(properties: TiledProperties): boolean {
  return COLLISION_PROPERTIES.some((name) => isTrue(properties, name));
}

function marksOf(tile: number, properties: TiledProperties, hasShape: boolean): TileMarks {
  const owner = `Tile ${tile}`;
  const isWall = collides(properties);
  const corners = properties.filter(
    ({ name, value }) => /^ge_(collide|cost)_\w+-/i.test(name) && String(value) !== 'false',
  );
  return {
    isWall,
    cost: isWall ? undefined : costIn(properties, owner),
    sideCosts: SIDES.map((side) =>
      isTrue(properties, `ge_collide_${side}`)
        ? Infinity
        : costNamed(properties, `ge_cost_${side}`, owner),
    ),
    hasShape,
    cornerProperties: corners.map(({ name }) => name),
  };
}

function costIn(properties: TiledProperties, owner: string): number | undefined {
  return costNamed(properties, 'cost', owner) ?? costNamed(properties, 'ge_cost', owner);
}

/** `owner` names the tile or the layer in an error. */
function costNamed(properties: TiledProperties, name: string, owner: string): number | undefined {
  const value = valueOf(properties, name);
  if (value === undefined || value === '') return undefined;
  // Tiled writes its numbers with a decimal point, whatever the language.
  const isPlain = Number(value) > 0 && value !== true;
  const reading = isPlain
    ? { value: Number(value) }
    : readNumber(JSON.stringify(value).replaceAll('"', ''));
  if ('value' in reading && reading.value > 0) return reading.value;
  throw new FormatError(
    owner,
    `its ${name} is ${JSON.stringify(value)}. Write a number above 0, or for a wall set collides to true`,
  );
}

function valueOf(properties: TiledProperties, wanted: string): unknown {
  return properties.find(({ name }) => name.trim().toLowerCase() === wanted)?.value;
}

/** In XML, and where its type was left as a string, a true property is text. */
function isTrue(properties: TiledProperties, name: string): boolean {
  return /^(true|1)$/i.test(String(valueOf(properties, name)).trim());
}

function isFalse(properties: TiledProperties, name: string): boolean {
  return /^(false|0)$/i.test(String(valueOf(properties, name)).trim());
}
