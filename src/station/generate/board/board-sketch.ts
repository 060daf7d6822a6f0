import type { Point } from '../../../pathfinding/index.ts';
import { distance, grown, tilesOf, type Box } from '../../box.ts';
import type { Random } from '../../random.ts';
import type { Terrain } from '../../terrain.ts';
import { floorOf, type BareRoom } from '../shared/bare-room.ts';
import { MapBuilder } from '../shared/map-builder.ts';
import { randomRooms } from './floor-plans.ts';

/**
 * What each feature is drawn with, and the lengths and breadths that it comes in. A breach is a leaking
 * gap in a wall: in the open a leak is merely stepped round, but there it makes a deadly short cut.
 */
// prettier-ignore
const FEATURES = {
  doorway: { paint: 'plating', shapes: [[1, 1]] },
  breach: { paint: 'leak', shapes: [[1, 1]] },
  machinery: { paint: 'machinery', shapes: [[1, 1], [2, 1], [2, 1], [3, 1], [2, 2]] },
  magnet: { paint: 'magnet', shapes: [[2, 1], [3, 1], [3, 1], [4, 1], [2, 2]] },
  wreckage: { paint: 'wreckage', shapes: [[1, 1], [2, 1]] },
  tube: { paint: 'tube', shapes: [[3, 1], [4, 1]] },
  leak: { paint: 'leak', shapes: [[1, 1], [1, 1], [2, 1]] },
} as const satisfies Record<string, { paint: Terrain; shapes: number[][] }>;

/** The symbols of the pod, the Janitor and one of the crew. */
type Marker = 'P' | 'J' | 'K';

export type FeatureKind = keyof typeof FEATURES | Marker;

interface Feature {
  readonly kind: FeatureKind;
  /** Where its top left tile may be. */
  readonly spots: readonly Point[];
  /** Where it is now: one box, a matching pair, or none if there was no room. */
  readonly boxes: readonly Box[];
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
  readonly features: readonly Feature[];
}

/** In tiles, with the hull. At 13 across, a tile is still 28 px on a phone. */
const WIDTH = { least: 11, most: 13 };
const HEIGHT = { least: 9, most: 10 };

/** The fewest tiles, in a straight line, between the pod and anyone's start. */
const NEAREST_START = 5;

const TRIES_TO_PLACE = 30;

export function randomSketch(random: Random): BoardSketch {
  const [width, height] = [WIDTH, HEIGHT].map(({ least, most }) => random.between(least, most));
  const rooms = randomRooms(grown({ x: 0, y: 0, width, height }, -1), random);
  const floors = rooms.map(floorOf);
  const floor = floors.flat();
  const walls = floors.flatMap((one, i) => floors.slice(0, i).map((two) => wallBetween(one, two)));
  const sketch = { width, height, rooms, features: [] as Feature[] };
  const builder = drawSketch(sketch);
  const add = (kind: FeatureKind, spots: readonly Point[], count = 1): void => {
    for (let i = 0; i < count && spots.length > 0; i++) {
      const feature = placed({ kind, spots, boxes: [] }, sketch, builder, random);
      sketch.features.push(feature);
      draw(feature, builder);
    }
  };
  for (const wall of walls) add('doorway', wall, wall.length > 4 ? 2 : 1);
  add('breach', walls.flat(), random.between(1, 2));
  add('P', floor);
  add('J', floor);
  add('K', floor, random.pick([1, 2, 2, 2, 3]));
  for (const tiles of floors) add('machinery', tiles, Math.ceil(tiles.length / 18));
  add('leak', floor, rooms.length === 1 ? 3 : random.between(0, 1));
  add('magnet', floor, random.between(1, 3));
  add(random.pick(['wreckage', 'tube']), floor, random.between(0, 1));
  return sketch;
}

/** The same sketch with one feature moved, of any kind or of one of those given. */
export function changedSketch(
  sketch: BoardSketch,
  random: Random,
  kinds?: readonly FeatureKind[],
): BoardSketch {
  const moved = random.pick(sketch.features.filter(({ kind }) => kinds?.includes(kind) ?? true));
  const rest = { ...sketch, features: sketch.features.filter((feature) => feature !== moved) };
  return { ...rest, features: [...rest.features, placed(moved, rest, drawSketch(rest), random)] };
}

/** The sketch as the rows of a level's map, with a hull round it. */
export function mapOf(sketch: BoardSketch): string[] {
  const builder = drawSketch({ ...sketch, features: [] });
  builder.wrapHull();
  for (const feature of sketch.features) draw(feature, builder);
  return builder.toMap();
}

function drawSketch({ width, height, rooms, features }: BoardSketch): MapBuilder {
  const builder = new MapBuilder(width, height);
  for (const room of rooms) for (const tile of floorOf(room)) builder.paint(tile, 'plating');
  for (const feature of features) draw(feature, builder);
  return builder;
}

function draw({ kind, boxes }: Feature, builder: MapBuilder): void {
  for (const box of boxes) {
    if (isMarker(kind)) builder.placeFixture(box, kind);
    else for (const tile of tilesOf(box)) builder.paint(tile, FEATURES[kind].paint);
  }
}

/** A feature in a new place at random, or where it was if there seems to be no room. */
function placed(
  feature: Feature,
  sketch: BoardSketch,
  builder: MapBuilder,
  random: Random,
): Feature {
  const { kind, spots } = feature;
  for (let i = 0; i < TRIES_TO_PLACE; i++) {
    const shape = isMarker(kind) ? [1, 1] : random.pick<readonly number[]>(FEATURES[kind].shapes);
    const [width, height] = random.shuffled(shape);
    const box = { ...random.pick(spots), width, height };
    const boxes = kind === 'machinery' ? withTwin(box, sketch.rooms, random) : [box];
    if (boxes.every((each) => fits(kind, each, sketch, builder))) return { ...feature, boxes };
  }
  return feature;
}

/** Machinery in pairs, mirrored about the middle of its room, looks installed and not scattered. */
function withTwin(box: Box, rooms: readonly BareRoom[], random: Random): Box[] {
  const room = rooms.find((each) => distance(each, box) === 0)!;
  const twin = random.oneIn(2)
    ? { ...box, x: 2 * room.x + room.width - box.x - box.width }
    : { ...box, y: 2 * room.y + room.height - box.y - box.height };
  return distance(box, twin) <= 1 ? [box] : [box, twin];
}

function fits(kind: FeatureKind, box: Box, sketch: BoardSketch, builder: MapBuilder): boolean {
  const boxesOf = (...kinds: FeatureKind[]): Box[] =>
    sketch.features.flatMap((other) => (kinds.includes(other.kind) ? other.boxes : []));
  const isApartFrom = (...kinds: FeatureKind[]): boolean =>
    boxesOf(...kinds).every((other) => distance(box, other) > 1);
  if (kind === 'doorway' || kind === 'breach') return isApartFrom('doorway', 'breach', 'machinery');
  if (isMarker(kind)) {
    const isFar = (other: Box): boolean =>
      (other.x - box.x) ** 2 + (other.y - box.y) ** 2 >= NEAREST_START ** 2;
    return (
      builder.isAvailable(box) && (kind === 'P' ? boxesOf('J', 'K') : boxesOf('P')).every(isFar)
    );
  }
  return (
    tilesOf(box).every((tile) => builder.isEmptyPlating(tile)) &&
    (kind === 'machinery' ? isApartFrom(kind, 'doorway', 'breach') : isApartFrom(kind))
  );
}

/** The tiles that have one floor on one side and the other floor on the opposite side. */
function wallBetween(one: readonly Point[], other: readonly Point[]): Point[] {
  return one.flatMap((a) =>
    other
      .filter((b) => (a.x === b.x || a.y === b.y) && Math.abs(a.x - b.x + a.y - b.y) === 2)
      .map((b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })),
  );
}

function isMarker(kind: FeatureKind): kind is Marker {
  return !(kind in FEATURES);
}
