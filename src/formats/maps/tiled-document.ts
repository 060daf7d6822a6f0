// Tiled's two formats, read into the shape of its JSON. Fields that decide no route are left unread.
import * as v from 'valibot';
import { FormatError } from '../format-error.ts';
import { parseJson, parseWith } from '../parse-format.ts';
import { mapOfXml, tilesetOfXml } from './tiled-xml.ts';

/** XML has only text, so its numbers are read here. */
const whole = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === 'string' ? Number(value) : value)),
  v.number(),
  v.integer(),
);
const count = v.pipe(whole, v.minValue(0));

/** Before Tiled 1.2, properties were an object and not a list. Names are compared in lower case. */
const properties = v.pipe(
  v.optional(v.unknown(), []),
  v.transform((given) =>
    Array.isArray(given)
      ? given
      : Object.entries(given ?? {}).map(([name, value]: [string, unknown]) => ({ name, value })),
  ),
  v.array(v.object({ name: v.string(), value: v.optional(v.unknown()) })),
);

const tileData = v.custom<string | number[]>(
  (data) => typeof data === 'string' || Array.isArray(data),
  'write a list of tile numbers, or text in base64',
);

const layerSchema = v.object({
  type: v.string(),
  name: v.optional(v.string(), ''),
  properties,
  offsetx: v.optional(v.unknown()),
  offsety: v.optional(v.unknown()),
  width: v.optional(count),
  height: v.optional(count),
  encoding: v.optional(v.string()),
  compression: v.optional(v.string()),
  data: v.optional(tileData),
  chunks: v.optional(
    v.array(v.object({ x: whole, y: whole, width: count, height: count, data: tileData })),
  ),
  objects: v.optional(v.array(v.object({ properties })), []),
  layers: v.optional(v.array(v.unknown()), []),
});

/** Before Tiled 1.2, tiles were objects by ID, with their properties in a field apart. */
const tilesetSchema = v.object({
  firstgid: v.optional(count, 1),
  source: v.optional(v.string()),
  tiles: v.pipe(
    v.optional(v.unknown(), []),
    v.transform((given) =>
      Array.isArray(given)
        ? given
        : Object.entries(given ?? {}).map(([id, tile]: [string, object]) => ({ id, ...tile })),
    ),
    v.array(v.object({ id: count, properties, objectgroup: v.optional(v.unknown()) })),
  ),
  tileproperties: v.optional(v.record(v.string(), properties), {}),
});

const mapSchema = v.object({
  orientation: v.optional(v.string(), 'orthogonal'),
  width: count,
  height: count,
  layers: v.array(v.unknown()),
  tilesets: v.array(tilesetSchema),
});

export type TiledProperties = v.InferOutput<typeof properties>;
export type TiledTileset = v.InferOutput<typeof tilesetSchema>;

export interface TiledLayer extends v.InferOutput<typeof layerSchema> {
  /** The groups that hold it, outermost first. */
  readonly groups: readonly TiledLayer[];
}

export interface TiledDocument extends Omit<v.InferOutput<typeof mapSchema>, 'layers'> {
  /** Bottom first, with each group replaced by its layers. */
  readonly layers: readonly TiledLayer[];
}

const MAX_GROUP_DEPTH = 32;

export function parseTiledMap(text: string): TiledDocument {
  const map = parseWith('Tiled map', mapSchema, dataOf(text, mapOfXml));
  return { ...map, layers: flatten(map.layers, []) };
}

export function parseTileset(text: string): TiledTileset {
  return parseWith('Tiled tileset', tilesetSchema, dataOf(text, tilesetOfXml));
}

function flatten(layers: readonly unknown[], groups: readonly TiledLayer[]): TiledLayer[] {
  if (groups.length > MAX_GROUP_DEPTH)
    throw new FormatError('layers', `groups are nested more than ${MAX_GROUP_DEPTH} deep`);
  return layers.flatMap((data) => {
    const layer = { ...parseWith('Tiled layer', layerSchema, data), groups };
    return layer.type === 'group' ? flatten(layer.layers, [...groups, layer]) : [layer];
  });
}

function dataOf(text: string, ofXml: (text: string) => object): unknown {
  return text.trimStart().startsWith('<') ? ofXml(text) : parseJson('Tiled file', text);
}
