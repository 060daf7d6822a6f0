import type { DrawableMap } from '../../station/drawable-map.ts';
import { VACUUM } from '../art/ground/chunk-tiles.ts';
import { cover, tilesAround, type TileArea } from '../art/tile-area.ts';

/** In page pixels a tile. Below this, a level gives up its margins and may lie on its side. */
const ROOMY = 26;
/** How many times larger a level must be on its side to be shown that way. */
const WORTH_TURNING = 1.2;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What the view is fitted to, in tiles. */
export interface FitArea extends Size {
  /** The part that must show. Without one, all of it shows, and north is always up. */
  readonly heart?: TileArea;
}

/** A level in play, whose heart is its hull, without the outriggers. */
export function fitAreaOf(plan: Pick<DrawableMap, 'width' | 'height' | 'terrainAt'>): FitArea {
  const { width, height } = plan;
  let heart: TileArea | undefined;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (VACUUM.includes(plan.terrainAt(x, y))) continue;
      const tile = tilesAround({ x, y }, 0);
      heart = cover(heart ?? tile, tile);
    }
  }
  return { width, height, heart };
}

export function sideways({ width, height }: Size): Size {
  return { width: height, height: width };
}

/** The page pixels a tile at which a subject fits a box. */
export function fittingSize(subject: FitArea, box: Size): number {
  const fit = (width: number, height: number): number =>
    Math.min(box.width / width, box.height / height);
  const whole = fit(subject.width, subject.height);
  if (!subject.heart) return whole;
  const { left, top, right, bottom } = subject.heart;
  return Math.max(whole, Math.min(ROOMY, fit(right - left, bottom - top)));
}

/** Judged by the whole screen, so that no panel that opens can spin the station round. */
export function isBetterTurned(subject: FitArea, screen: Size): boolean {
  const [upright, turned] = [screen, sideways(screen)].map((box) => fittingSize(subject, box));
  return subject.heart !== undefined && upright < ROOMY && turned > WORTH_TURNING * upright;
}
