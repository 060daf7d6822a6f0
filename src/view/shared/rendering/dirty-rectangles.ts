import { intersects, type Drawing, type DrawingPart, type PixelBox } from './drawing.ts';

/** Starting on a rectangle takes about as long as painting this many more pixels of another. */
const RECTANGLE_COST_PIXELS = 3000;
/** With more rectangles than this, or this share of the canvas in them, painting it all is quicker. */
const MAX_RECTANGLES = 160;
const MAX_DIRTY_SHARE = 0.7;

/** Rectangles on the canvas that cover every pixel in which two frames can differ. */
export function dirtyRectangles(
  before: readonly Drawing[],
  after: readonly Drawing[],
  canvas: PixelBox,
): PixelBox[] {
  const rectangles: PixelBox[] = [];
  for (const { box } of changedParts(before, after)) {
    if (!intersects(box, canvas)) continue;
    addMerging(rectangles, intersection(box, canvas));
    const dirtyArea = rectangles.reduce((sum, rectangle) => sum + areaOf(rectangle), 0);
    if (rectangles.length > MAX_RECTANGLES || dirtyArea > MAX_DIRTY_SHARE * areaOf(canvas))
      return [canvas];
  }
  return rectangles;
}

/** Most drawings are the same in both frames, so only the others are taken apart. */
function* changedParts(
  before: readonly Drawing[],
  after: readonly Drawing[],
): Generator<DrawingPart> {
  const partsOf = (drawing: Drawing): readonly DrawingPart[] => drawing.parts();
  for (const [removed, added] of differences(before, after))
    for (const parts of differences(removed.flatMap(partsOf), added.flatMap(partsOf)))
      yield* parts.flat();
}

/**
 * The runs of items that have no twin in the other list. Twins are paired in order, so an item that
 * has moved in front of another counts as changed.
 */
function* differences<Item extends DrawingPart>(
  before: readonly Item[],
  after: readonly Item[],
): Generator<[removed: Item[], added: Item[]]> {
  const indicesByPlace = new Map<number, number[]>();
  for (const [index, item] of before.entries()) {
    const indices = indicesByPlace.get(placeOf(item));
    if (indices) indices.push(index);
    else indicesByPlace.set(placeOf(item), [index]);
  }
  let firstUnpaired = 0;
  let added: Item[] = [];
  for (const item of after) {
    const twin = indicesByPlace
      .get(placeOf(item))
      ?.find((index) => index >= firstUnpaired && looksTheSame(before[index], item));
    if (twin === undefined) {
      added.push(item);
      continue;
    }
    if (twin > firstUnpaired || added.length > 0) yield [before.slice(firstUnpaired, twin), added];
    firstUnpaired = twin + 1;
    added = [];
  }
  yield [before.slice(firstUnpaired), added];
}

/** A hash of where a part is, which narrows the search for its twin. */
function placeOf({ box }: DrawingPart): number {
  return (box.left << 14) ^ box.top;
}

function looksTheSame({ inputs: a }: DrawingPart, { inputs: b }: DrawingPart): boolean {
  return a.length === b.length && a.every((input, i) => input === b[i]);
}

/** Adds a box, joined with any rectangles that are quicker to paint together with it. */
function addMerging(rectangles: PixelBox[], box: PixelBox): void {
  const index = rectangles.findLastIndex(
    (other) => areaOf(union(box, other)) <= areaOf(box) + areaOf(other) + RECTANGLE_COST_PIXELS,
  );
  if (index < 0) rectangles.push(box);
  else addMerging(rectangles, union(box, rectangles.splice(index, 1)[0]));
}

function areaOf({ left, top, right, bottom }: PixelBox): number {
  return (right - left) * (bottom - top);
}

function union(a: PixelBox, b: PixelBox): PixelBox {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

function intersection(a: PixelBox, b: PixelBox): PixelBox {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}
