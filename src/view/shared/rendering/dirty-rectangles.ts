import type { DrawingPart, PixelBox } from './drawing.ts';

/** Starting on a rectangle takes about as long as painting this many more pixels of another. */
const RECTANGLE_COST_PIXELS = 3000;
/** With more rectangles than this, or this share of the canvas in them, painting it all is quicker. */
const MAX_RECTANGLES = 160;
const MAX_DIRTY_SHARE = 0.7;

/** Rectangles on the canvas that cover every pixel in which two frames can differ. */
export function dirtyRectangles(
  before: readonly DrawingPart[],
  after: readonly DrawingPart[],
  canvas: PixelBox,
): PixelBox[] {
  const rectangles: PixelBox[] = [];
  for (const { box } of changedParts(before, after)) {
    addMerging(rectangles, intersection(box, canvas));
    const dirtyArea = rectangles.reduce((sum, rectangle) => sum + areaOf(rectangle), 0);
    if (rectangles.length > MAX_RECTANGLES || dirtyArea > MAX_DIRTY_SHARE * areaOf(canvas))
      return [canvas];
  }
  return rectangles;
}

/**
 * The parts of either frame that have no twin in the other. Twins are paired in order, so a
 * part that has moved in front of another counts as changed.
 */
function* changedParts(
  before: readonly DrawingPart[],
  after: readonly DrawingPart[],
): Generator<DrawingPart> {
  const indicesByPlace = new Map<number, number[]>();
  for (const [index, part] of before.entries()) {
    const indices = indicesByPlace.get(placeOf(part));
    if (indices) indices.push(index);
    else indicesByPlace.set(placeOf(part), [index]);
  }
  let firstUnpaired = 0;
  for (const part of after) {
    const twin = indicesByPlace
      .get(placeOf(part))
      ?.find((index) => index >= firstUnpaired && looksTheSame(before[index], part));
    if (twin === undefined) yield part;
    else {
      while (firstUnpaired < twin) yield before[firstUnpaired++];
      firstUnpaired++;
    }
  }
  yield* before.slice(firstUnpaired);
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
