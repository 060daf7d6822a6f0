// Tiled's two formats, read into the shape of its JSON. Fields that decide no route are left unread.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import * as v from 'valibot';
import { FormatError } from '../format-error.ts';
import { parseJson, parseWith } from '../parse-format.ts';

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

function dataOf(text: string, ofXml: (root: XmlElement) => object): unknown {
  if (!text.trimStart().startsWith('<')) return parseJson('Tiled file', text);
  try {
    return ofXml(parseXml(text.trimStart()).root!);
  } catch (error) {
    if (error instanceof RangeError)
      throw new FormatError('XML', 'its elements are nested too deep');
    if (!(error instanceof XmlError)) throw error;
    const blankLines = /^\s*/.exec(text)![0].split('\n').length - 1;
    const cause = error.message.split(' (line')[0];
    throw new FormatError(`Line ${error.line + blankLines}`, `the XML is broken: ${cause}`);
  }
}

function childrenOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}

function mapOfXml(map: XmlElement): object {
  const tilesets = childrenOf(map, 'tileset').map(tilesetOfXml);
  return { ...map.attributes, tilesets, layers: layersOfXml(map) };
}

function tilesetOfXml(tileset: XmlElement): object {
  const tiles = childrenOf(tileset, 'tile').map((tile) => ({
    id: tile.attributes.id,
    properties: propertiesOfXml(tile),
    objectgroup: childrenOf(tile, 'objectgroup').at(0),
  }));
  return { ...tileset.attributes, tiles };
}

function layersOfXml(parent: XmlElement): object[] {
  return childrenOf(parent, 'layer', 'objectgroup', 'group').map((layer) => {
    const data = childrenOf(layer, 'data').at(0);
    const chunks = childrenOf(data, 'chunk');
    // Tiled's oldest encoding has an element for each tile.
    const tilesIn = (holder: XmlElement): string | number[] =>
      data?.attributes.encoding
        ? holder.text
        : childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
    const isEmpty = data && data.text.trim() === '' && childrenOf(data, 'tile').length === 0;
    return {
      ...layer.attributes,
      ...data?.attributes,
      type: layer.name === 'layer' ? 'tilelayer' : layer.name,
      properties: propertiesOfXml(layer),
      ...(chunks.length > 0 || isEmpty
        ? { chunks: chunks.map((chunk) => ({ ...chunk.attributes, data: tilesIn(chunk) })) }
        : { data: data && tilesIn(data) }),
      objects: childrenOf(layer, 'object').map((each) => ({ properties: propertiesOfXml(each) })),
      layers: layersOfXml(layer),
    };
  });
}

function propertiesOfXml(owner: XmlElement): object[] {
  return childrenOf(childrenOf(owner, 'properties').at(0), 'property').map(
    ({ attributes: { name, value }, text }) => ({ name, value: value ?? text }),
  );
}
