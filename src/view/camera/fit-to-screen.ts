import { hullAreaOf, type TerrainMap } from '../art/hull-area.ts';
import type { TileArea } from '../art/tile-area.ts';

/**
 * The smallest comfortable tile size, in page pixels. A level that would be smaller has its margins
 * cropped, and may be turned on its side.
 */
const COMFORTABLE_TILE_PIXELS = 26;
/** How many times larger a level must be on its side to be shown that way. */
const MIN_GAIN_TO_TURN = 1.2;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What the view is fitted to, in tiles. */
export interface FitArea extends Size {
  /** The part that must show. Without one, all of it shows, and north is always up. */
  readonly essential?: TileArea;
}

/** The area to fit for a level. Only the hull must show, and not the solar arrays and trusses. */
export function fitAreaOf(map: TerrainMap): FitArea {
  return { width: map.width, height: map.height, essential: hullAreaOf(map) };
}

export function sideways({ width, height }: Size): Size {
  return { width: height, height: width };
}

/** The tile size, in page pixels, at which `subject` fits in `box`. */
export function fittingSize(subject: FitArea, box: Size): number {
  const fit = (width: number, height: number): number =>
    Math.min(box.width / width, box.height / height);
  const whole = fit(subject.width, subject.height);
  if (!subject.essential) return whole;
  const { left, top, right, bottom } = subject.essential;
  return Math.max(whole, Math.min(COMFORTABLE_TILE_PIXELS, fit(right - left, bottom - top)));
}

/**
 * Whether to turn the level on its side. This uses the whole screen, so that opening a panel cannot
 * change the answer.
 */
export function isBetterTurned(subject: FitArea, screen: Size): boolean {
  const [upright, turned] = [screen, sideways(screen)].map((box) => fittingSize(subject, box));
  return (
    subject.essential !== undefined &&
    upright < COMFORTABLE_TILE_PIXELS &&
    turned > MIN_GAIN_TO_TURN * upright
  );
}
