import { FormatError } from '../format-error.ts';
import { bytesOfBase64, inflate } from '../inflate.ts';
import { checkSize, MAX_MAP_SIDE } from './map-file.ts';
import type { TiledDocument, TiledLayer } from './tiled-document.ts';

/** The top four bits of a tile's number say how it is flipped, which changes no route. */
const TILE_BITS = 0x0fffffff;
/** Over all layers. That is 16 full layers of the largest map. */
const MAX_TILES = 16 * MAX_MAP_SIDE ** 2;
const MAX_CHUNKS = 20_000;

export const NO_TILE = 0;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Chunk extends Box {
  readonly tiles: Uint32Array;
}

export interface PlacedLayers {
  /** In Tiled's coordinates. An infinite map is cut to the tiles that it uses. */
  readonly box: Box;
  /** Each tile layer, with the number of its tile on every cell of the box. */
  readonly layers: readonly { readonly layer: TiledLayer; readonly tiles: Uint32Array }[];
}

/** Decodes the tile layers, and lays their chunks out in one rectangle. */
export async function placeLayers(map: TiledDocument): Promise<PlacedLayers> {
  const layers = map.layers.filter(({ type }) => type === 'tilelayer');
  const isInfinite = layers.some(({ chunks }) => chunks?.length);
  if (!isInfinite) checkSize(map.width, map.height);
  const encoded = layers.map(
    ({ chunks, data = [], width = map.width, height = map.height }) =>
      chunks ?? [{ x: 0, y: 0, width, height, data }],
  );
  if (encoded.flat().length > MAX_CHUNKS)
    throw new Error(`The map has more than the limit of ${MAX_CHUNKS} chunks`);
  checkTileCount(encoded.flat().reduce((sum, { width, height }) => sum + width * height, 0));

  const decoded: Chunk[][] = [];
  for (const [i, layer] of layers.entries()) {
    decoded.push([]);
    for (const { data, ...box } of encoded[i])
      decoded[i].push({ ...box, tiles: await decode(layer, data, box.width * box.height) });
  }
  const box = isInfinite
    ? usedBox(decoded.flat())
    : { x: 0, y: 0, width: map.width, height: map.height };
  checkSize(box.width, box.height);
  if (layers.length === 0 || !(box.width > 0 && box.height > 0))
    throw new Error('The map has no tiles');
  checkTileCount(layers.length * box.width * box.height);
  return { box, layers: layers.map((layer, i) => ({ layer, tiles: laidOut(decoded[i], box) })) };
}

function checkTileCount(count: number): void {
  if (count > MAX_TILES)
    throw new Error(`Its layers hold more than the limit of ${MAX_TILES} tiles`);
}

async function decode(
  { name, encoding, compression }: TiledLayer,
  data: string | readonly number[],
  count: number,
): Promise<Uint32Array> {
  const fault = (words: string): FormatError =>
    new FormatError(`Layer ${JSON.stringify(name)}`, words);
  let numbers: ArrayLike<number> | undefined;
  if (typeof data !== 'string') numbers = data;
  else if (encoding === 'csv') numbers = data.split(',').map((each) => Number(each.trim() || NaN));
  else if (compression && compression !== 'zlib' && compression !== 'gzip') {
    throw fault(
      `${compression} compression is not read. In Map Properties, set Tile Layer Format to CSV, zlib or gzip`,
    );
  } else {
    numbers = await fromBase64(data, compression, count).catch(() => {
      throw fault('its data is cut off or damaged');
    });
  }
  if (numbers?.length !== count)
    throw fault(`it holds ${numbers?.length ?? 'more'} tiles, where its size needs ${count}`);
  const tiles = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    const number = numbers[i];
    if (number !== number >>> 0) throw fault(`tile ${i} of its data is not a tile's number`);
    tiles[i] = number & TILE_BITS;
  }
  return tiles;
}

/** Undefined if the data holds more than `count` tiles. */
async function fromBase64(
  text: string,
  compression: string | undefined,
  count: number,
): Promise<Uint32Array | undefined> {
  const bytes = compression
    ? await inflate(text, compression === 'gzip' ? 'gzip' : 'deflate', 4 * count)
    : bytesOfBase64(text);
  return bytes && new Uint32Array(bytes.buffer);
}

function eachTile(
  chunks: readonly Chunk[],
  visit: (x: number, y: number, tile: number) => void,
): void {
  for (const { x, y, width, tiles } of chunks) {
    tiles.forEach(
      (tile, i) => tile !== NO_TILE && visit(x + (i % width), y + Math.floor(i / width), tile),
    );
  }
}

function usedBox(chunks: readonly Chunk[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachTile(chunks, (x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function laidOut(chunks: readonly Chunk[], box: Box): Uint32Array {
  const tiles = new Uint32Array(box.width * box.height);
  eachTile(chunks, (x, y, tile) => {
    const isInside = x - box.x < box.width && y - box.y < box.height;
    if (isInside) tiles[(y - box.y) * box.width + x - box.x] = tile;
  });
  return tiles;
}
