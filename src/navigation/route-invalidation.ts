import type { NavMap } from '../station/nav-map.ts';

export type GridShape = Pick<NavMap, 'width' | 'height'>;

/** For a diagonal step, whether either corner that it passes meets a test. */
export function passesCorner(
  { width, height }: GridShape,
  from: number,
  to: number,
  test: (cell: number) => boolean,
): boolean {
  const dx = (to % width) - (from % width);
  if (dx === 0 || to === from + dx) return false;
  const area = width * height;
  const isRide = Math.floor(from / area) !== Math.floor(to / area);
  return !isRide && (test(from + dx) || test(to - dx));
}

/**
 * Whether an edited cell lies on a route, or at a corner that it passes. `edited` is as a EditLog
 * gives it: undefined when there were too many edits to tell.
 */
export function invalidates(
  shape: GridShape,
  edited: number[] | undefined,
  route: Int32Array,
): boolean {
  if (!edited) return true;
  if (edited.length === 0) return false;
  const cells = new Set(edited);
  const isEdited = (cell: number): boolean => cells.has(cell);
  return route.some(
    (cell, i) => isEdited(cell) || (i > 0 && passesCorner(shape, route[i - 1], cell, isEdited)),
  );
}
