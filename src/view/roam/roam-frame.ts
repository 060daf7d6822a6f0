import type { TileArea } from '../art/tile-area.ts';
import type { ShownDeck } from './shown-deck.ts';

/** Beyond this many tiles a pixel, only the plainest marks can be made out. */
export const MAX_DETAILED_TILES_PER_PIXEL = 0.4;

/** What a frame of Free roam is drawn from. */
export interface RoamFrame {
  readonly deck: ShownDeck;
  /** The tiles in view, and a margin for whatever overhangs them. */
  readonly area: TileArea;
  /** The world's time, in ticks and a share of the next. */
  readonly clock: number;
  /** Real seconds since the last frame and since the first. */
  readonly seconds: number;
  readonly age: number;
  /** One page pixel, in tiles. */
  readonly pixel: number;
  /** So far out that sprites give way to dots. */
  readonly isFar: boolean;
}
