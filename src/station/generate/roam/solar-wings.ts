import type { Point } from '../../../pathfinding/index.ts';
import { boxBetween, grown, tilesOf, type Box } from '../../box.ts';
import { moved, stepTowards, lineThrough, turned } from './geometry.ts';
import type { DeckBuilder } from './deck-builder.ts';
import type { Wing } from './deck-skeleton.ts';

/** Builds as much of a solar wing as there is space for. Call it after `wrapHull`. */
export function placeSolarWing(
  deck: DeckBuilder,
  { joint, tips, span }: Wing,
  centre: Point,
): void {
  const [stem, ...booms] = [centre, ...tips.map((tip) => moved(centre, tip))].map((end) => {
    const line = lineThrough([moved(centre, joint), end]);
    const blocked = line.findIndex((tile) => deck.at(tile) !== 'space');
    return blocked < 0 ? line : line.slice(0, blocked);
  });
  stem.forEach((tile, i) => {
    // The extra tile joins up the steps of a slanting truss.
    const stair = { x: (stem[i + 1] ?? tile).x, y: tile.y };
    paintTruss(deck, grown(boxBetween(tile, stair), span >> 4));
  });
  for (const boom of booms) {
    const length = boom.length > 1 ? hangPanels(deck, boom, span) : 0;
    for (const tile of boom.slice(0, length)) paintTruss(deck, grown(tile, span >> 5));
  }
}

/** Paints pairs of panels along a boom, and returns how many of the boom's tiles they need. */
function hangPanels(deck: DeckBuilder, boom: readonly Point[], span: number): number {
  const side = turned(stepTowards(boom[0], boom[1]));
  const breadth = Math.max(3, (span >> 1) | 1);
  const standoff = span > 5 ? 2 + (span >> 4) : 1;
  const pitch = breadth + 1 + (span >> 4);
  let length = 0;
  for (let from = Math.max(2, breadth >> 1); from + breadth <= boom.length; from += pitch) {
    const [near, middle, far] = [0, breadth >> 1, breadth - 1].map((along) => boom[from + along]);
    const pair = [1, -1]
      .map((sign) => ({
        sign,
        panel: boxBetween(moved(near, side, sign * standoff), moved(far, side, sign * span)),
      }))
      .filter(({ panel }) => deck.isVacant(panel));
    for (const { sign, panel } of pair) {
      for (const tile of tilesOf(panel)) deck.paint(tile, 'solar');
      paintTruss(deck, boxBetween(middle, moved(middle, side, sign * standoff)));
      length = from + breadth;
    }
  }
  return length;
}

function paintTruss(deck: DeckBuilder, box: Box): void {
  for (const tile of tilesOf(box)) {
    if (deck.at(tile) === 'space' && deck.isInBounds(grown(tile, 0))) deck.paint(tile, 'truss');
  }
}
