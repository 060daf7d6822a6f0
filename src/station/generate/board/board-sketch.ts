import type { Point } from '../../../pathfinding/index.ts';
import { grown, tilesOf, type Box } from '../../box.ts';
import type { Random } from '../../random.ts';
import type { Terrain } from '../../terrain.ts';
import { floorOf, type BareRoom } from '../shared/bare-room.ts';
import { MapBuilder } from '../shared/map-builder.ts';

/** The symbols of the pod, the Janitor and one of the crew. */
type Marker = 'P' | 'J' | 'K';

/** A doorway between two rooms, a rectangle of some terrain, or a marker on one tile. */
interface Feature extends Box {
  readonly kind: 'doorway' | Terrain | Marker;
}

/**
 * A Lockdown board as rooms and a list of features. Changing a whole feature at a time keeps the map
 * tidy, where changing single tiles would soon turn it into noise.
 */
export interface BoardSketch {
  /** The size of the map, with its hull. */
  readonly width: number;
  readonly height: number;
  readonly rooms: readonly BareRoom[];
  /** Each is drawn in turn, on what the earlier ones have left bare. */
  readonly features: readonly Feature[];
}

/** The lengths and breadths that each terrain comes in. Anything else takes one tile. */
// prettier-ignore
const SHAPES: Partial<Record<Feature['kind'], readonly (readonly [number, number])[]>> = {
  machinery: [[1, 1], [2, 1], [2, 1], [3, 1], [2, 2]],
  magnet: [[2, 1], [3, 1], [4, 1], [2, 2]],
  wreckage: [[1, 1], [2, 1]],
  tube: [[3, 1], [4, 1]],
  leak: [[1, 1], [1, 1], [2, 1]],
};

const TRIES_TO_PLACE = 20;

export function randomSketch(random: Random): BoardSketch {
  const [width, height] = [random.between(11, 14), random.between(8, 10)];
  const rooms = randomRooms(grown({ x: 0, y: 0, width, height }, -1), random);
  const area = rooms.flatMap(floorOf).length;
  const some = (kind: Feature['kind'], count: number): Feature['kind'][] =>
    Array.from({ length: count }, () => kind);
  const kinds = [
    ...some('doorway', 2 * rooms.length - 2 + Number(rooms.length > 1 && random.oneIn(2))),
    ...some('P', 1),
    ...some('J', 1),
    ...some('K', random.pick([1, 2, 2, 2, 3])),
    ...some('machinery', Math.round(area / 11) + 2 - rooms.length),
    ...some('leak', random.between(1, 3)),
    ...some('magnet', random.between(1, 3)),
    ...some(random.pick(['wreckage', 'tube']), random.between(0, 1)),
  ];
  return kinds.reduce<BoardSketch>((sketch, kind) => withFeature(sketch, kind, random), {
    width,
    height,
    rooms,
    features: [],
  });
}

/** The same sketch with one feature moved. */
export function changedSketch(sketch: BoardSketch, random: Random): BoardSketch {
  const moved = random.pick(sketch.features);
  const features = sketch.features.filter((feature) => feature !== moved);
  // A doorway that something stands in has to stay.
  const rest = { ...sketch, features };
  return drawSketch(rest) ? withFeature(rest, moved.kind, random) : sketch;
}

/** Undefined if a feature does not fit where it is. */
export function drawSketch({
  width,
  height,
  rooms,
  features,
}: BoardSketch): MapBuilder | undefined {
  const builder = new MapBuilder(width, height);
  for (const tile of rooms.flatMap(floorOf)) builder.paint(tile, 'plating');
  for (const feature of features) {
    const { kind } = feature;
    if (kind !== 'doorway' && !fits(builder, feature)) return undefined;
    if (kind === 'P' || kind === 'J' || kind === 'K') builder.placeFixture(feature, kind);
    else
      for (const tile of tilesOf(feature))
        builder.paint(tile, kind === 'doorway' ? 'plating' : kind);
  }
  return builder;
}

/** One hall, two rooms side by side, or one room beside two. */
function randomRooms(inside: Box, random: Random): BareRoom[] {
  if (random.oneIn(6)) return [{ ...inside, chamfer: random.between(1, 2) }];
  const { x, y, width, height } = inside;
  const leftWidth = random.between(4, width - 5);
  const [whole, other] = random.shuffled([
    { x, y, width: leftWidth, height },
    { x: x + leftWidth + 1, y, width: width - leftWidth - 1, height },
  ]);
  const trimmed = { ...whole, y: y + random.between(0, 1), height: height - 1 };
  const first = { ...random.pick([whole, trimmed]), chamfer: random.between(0, 1) };
  if (height < 7 || random.oneIn(2)) return [first, { ...other, chamfer: random.between(0, 1) }];
  const topHeight = random.between(3, height - 4);
  return [
    first,
    { ...other, height: topHeight, chamfer: 0 },
    { ...other, y: y + topHeight + 1, height: height - topHeight - 1, chamfer: 0 },
  ];
}

/** Adds a feature at random, or leaves the sketch as it is if there seems to be no room. */
function withFeature(sketch: BoardSketch, kind: Feature['kind'], random: Random): BoardSketch {
  const builder = drawSketch(sketch)!;
  const doorways = sketch.features.filter((feature) => feature.kind === 'doorway');
  const tiles = tilesOf(builder);
  const spots: readonly Point[] = tiles.filter((tile) =>
    kind === 'doorway' ? isPartition(builder, tile) : builder.isEmptyPlating(tile),
  );
  for (let i = 0; i < TRIES_TO_PLACE && spots.length > 0; i++) {
    // In the open a leak is merely stepped round. In a doorway it decides which way is safe.
    const isInDoorway = kind === 'leak' && doorways.length > 0 && random.oneIn(2);
    const { x, y } = random.pick(isInDoorway ? doorways : spots);
    const [width, height] = random.shuffled(random.pick(SHAPES[kind] ?? [[1, 1]]));
    const feature = { kind, x, y, width, height };
    const blocksDoorway = kind === 'machinery' && doorways.some((door) => isBeside(door, feature));
    if (kind === 'doorway' || (fits(builder, feature) && !blocksDoorway))
      return { ...sketch, features: [...sketch.features, feature] };
  }
  return sketch;
}

/** Markers keep a tile apart, so that each can be made out. */
function fits(builder: MapBuilder, feature: Feature): boolean {
  if (feature.kind.length === 1) return builder.isAvailable(feature);
  return tilesOf(feature).every((tile) => builder.isEmptyPlating(tile));
}

/** Whether a tile will be a wall with floor on two opposite sides, and wall on the other two. */
function isPartition(builder: MapBuilder, { x, y }: Point): boolean {
  const isGap = (dx: number, dy: number): boolean =>
    builder.at({ x: x + dx, y: y + dy }) === 'space';
  const isFloor = (dx: number, dy: number): boolean =>
    builder.isEmptyPlating({ x: x + dx, y: y + dy });
  const joins = (dx: number, dy: number): boolean =>
    isFloor(dx, dy) && isFloor(-dx, -dy) && isGap(dy, dx) && isGap(-dy, -dx);
  return isGap(0, 0) && (joins(1, 0) || joins(0, 1));
}

/** Whether a tile is in a box or one straight step from it. */
function isBeside({ x, y }: Point, box: Box): boolean {
  return tilesOf(box).some((tile) => Math.abs(tile.x - x) + Math.abs(tile.y - y) <= 1);
}
