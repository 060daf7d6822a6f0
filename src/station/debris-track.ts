import { FormatError } from '../formats/format-error.ts';
import type { ParsedMaps } from './parsed-maps.ts';
import { Debris } from './debris.ts';
import type { Track } from './level-format.ts';
import { TERRAIN } from './terrain.ts';

/** The debris on a track, unless its corners make no lap. */
export function layTrack(plan: ParsedMaps, { track, offset }: Track, deck: number): Debris[] {
  const top = deck * plan.deckHeight;
  for (const [i, [x, y]] of track.entries()) {
    const [nextX, nextY] = track[(i + 1) % track.length];
    const isOff = x >= plan.width || y >= plan.deckHeight;
    if (!isOff && (x === nextX) !== (y === nextY)) continue;
    const words = isOff
      ? `a track's corner at (${x}, ${y}) is off the map`
      : `a track from (${x}, ${y}) to (${nextX}, ${nextY}) is not along a row or a column`;
    plan.report(new FormatError(`decks.${deck}.debris`, words, plan.cellAt(x, top + y)));
    return [];
  }
  const debris = new Debris(
    track.map(([x, y]) => ({ x, y: top + y })),
    offset,
  );
  const taken = new Set([plan.start, ...plan.fixtures.map(({ cell }) => cell)]);
  for (const { x, y } of debris.tiles) {
    const cell = y * plan.width + x;
    const terrain = plan.terrainOn(cell);
    const isSolid = TERRAIN[terrain].cost === Infinity;
    if (taken.has(cell) || isSolid || ['door', 'ladder', 'lift'].includes(terrain)) {
      plan.faultAt(cell, 'a debris track needs bare floor');
      break;
    }
  }
  return [debris];
}
