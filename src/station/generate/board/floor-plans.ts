import type { Box } from '../../box.ts';
import type { Random } from '../../random.ts';
import type { BareRoom } from '../shared/bare-room.ts';

/** Divides the inside of a hull into rooms, with one tile left between them for a wall. */
type FloorPlan = (inside: Box, random: Random) => BareRoom[];

/** The fewest tiles across a room. */
const NARROWEST = 3;

const hall: FloorPlan = (inside, random) => [{ ...inside, chamfer: random.between(1, 2) }];

const twoRooms: FloorPlan = (inside, random) =>
  sideBySide(inside, random).map((box) => withOwnShape(box, random));

const oneBesideTwo: FloorPlan = (inside, random) => {
  const [whole, other] = random.shuffled(sideBySide(inside, random));
  return [withOwnShape(whole, random), ...stacked(other, random).map(square)];
};

const fourRooms: FloorPlan = (inside, random) =>
  sideBySide(inside, random).flatMap((half) => stacked(half, random).map(square));

/** A long room between two shorter wings. */
const hallWithWings: FloorPlan = (inside, random) => {
  const { x, width } = inside;
  const wing = (left: number): BareRoom => {
    const height = random.between(4, inside.height - 1);
    const y = inside.y + random.between(0, inside.height - height);
    return { x: left, y, width: NARROWEST, height, chamfer: 0 };
  };
  const middle = { ...inside, x: x + NARROWEST + 1, width: width - 2 * (NARROWEST + 1) };
  return [square(middle), wing(x), wing(x + width - NARROWEST)];
};

/** The box must be at least 7 tiles each way. */
export function randomRooms(inside: Box, random: Random): BareRoom[] {
  const isTurned = random.oneIn(3);
  const box = isTurned ? transposed(inside) : inside;
  const plans = [hall, twoRooms, twoRooms, oneBesideTwo, oneBesideTwo, fourRooms];
  if (box.width >= 3 * NARROWEST + 2) plans.push(hallWithWings, hallWithWings);
  const rooms = random.pick(plans)(box, random);
  return isTurned ? rooms.map(transposed) : rooms;
}

function sideBySide(box: Box, random: Random): Box[] {
  const width = random.between(NARROWEST, box.width - NARROWEST - 1);
  return [
    { ...box, width },
    { ...box, x: box.x + width + 1, width: box.width - width - 1 },
  ];
}

function stacked(box: Box, random: Random): Box[] {
  return sideBySide(transposed(box), random).map(transposed);
}

/** A room that may stop short of one end of its box, and may have its corners cut. */
function withOwnShape(box: Box, random: Random): BareRoom {
  const trim = random.pick([0, 0, 1, 2]);
  const chamfer = box.width > NARROWEST ? random.between(0, 1) : 0;
  return { ...box, y: box.y + random.between(0, trim), height: box.height - trim, chamfer };
}

function square(box: Box): BareRoom {
  return { ...box, chamfer: 0 };
}

function transposed<Shape extends Box>(box: Shape): Shape {
  return { ...box, x: box.y, y: box.x, width: box.height, height: box.width };
}
