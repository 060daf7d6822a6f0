import type { Point } from '../../pathfinding/index.ts';
import { RouteMarks } from '../shared/route-marks.ts';
import { INK, PALETTE } from '../art/palette.ts';
import { holds, tilesAround, cover, overlap, type TileArea } from '../art/tile-area.ts';
import { distance } from '../shared/motion/speed-profile.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { between } from './walker-position.ts';
import type { DeckPoint } from './shown-deck.ts';
import type { FrameDrawing } from './frame-drawing.ts';
import type { RoamFrame } from './roam-frame.ts';

/** Routes that may cross decks and run far out of view. Only what shows is drawn. */
export class RouteLines {
  readonly marks: RouteMarks;

  constructor(
    scene: SpriteScene,
    private readonly drawing: FrameDrawing,
  ) {
    this.marks = new RouteMarks(scene);
  }

  /** `missed` is the goal, if the line stops short of it. */
  show(line: readonly DeckPoint[], strength: number, frame: RoamFrame, missed?: DeckPoint): void {
    const { deck, area, pixel, isFar } = frame;
    const { dots } = this.drawing;
    const legs = legsOf(line);
    for (const leg of legs) {
      if (leg[0].deck !== deck.index) continue;
      if (isFar) {
        dots.line(leg, 4.5 * pixel, INK, 0.6 * strength);
        dots.line(leg, 2 * pixel, PALETTE.you, strength);
        dots.ring(leg[leg.length - 1], 5 * pixel, 2 * pixel, PALETTE.you, strength);
        continue;
      }
      const part = partIn(leg, area, this.marks.beadGap);
      if (!part) continue;
      if (missed?.deck === deck.index && leg === legs.at(-1)) this.marks.shortfall(part, missed);
      else this.marks.route(part, strength);
    }
  }
}

/** Splits a line where it changes deck. */
function legsOf(line: readonly DeckPoint[]): DeckPoint[][] {
  const legs: DeckPoint[][] = [];
  line.forEach((place, i) => {
    if (place.deck === line[i - 1]?.deck) legs[legs.length - 1].push(place);
    else legs.push([place]);
  });
  return legs;
}

/** A leg without the ends that lie out of view. */
function partIn(leg: readonly DeckPoint[], area: TileArea, beadGap: number): Point[] | undefined {
  const shows = (place: DeckPoint, i: number): boolean =>
    overlap(cover(tilesAround(place, 0), tilesAround(leg[i + 1] ?? place, 0)), area) !== undefined;
  const first = leg.findIndex(shows);
  if (first < 0) return undefined;
  const last = Math.min(leg.length - 1, leg.findLastIndex(shows) + 1);
  const part = leg.slice(first, last + 1);
  if (holds(area, leg[last]) || last === leg.length - 1) return part;
  // Beads are spaced from the far end, so it is cut at a whole number of them, or they would jump.
  let beyond = 0;
  for (let i = last + 1; i < leg.length; i++) beyond += distance(leg[i - 1], leg[i]);
  const [end, next] = [leg[last], leg[last + 1]];
  return [...part, between(end, next, (beyond % beadGap) / distance(end, next))];
}
