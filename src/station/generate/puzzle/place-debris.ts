import type { Point } from '../../../pathfinding/index.ts';
import type { Level } from '../../level-format.ts';
import { Station } from '../../station.ts';
import { TERRAIN } from '../../terrain.ts';
import { tilesOf } from '../../box.ts';
import type { Random } from '../../random.ts';

/**
 * The debris's period is short because the solver's work grows with it, but long enough to cross
 * behind the debris.
 */
const DEBRIS_PERIOD = 6;
const MIN_TRACK_TILES = 4;

/**
 * The level with debris moving from wall to wall across one room, or undefined if no room suits.
 */
export function withDebris(level: Level, random: Random): Level | undefined {
  const station = new Station(level);
  const [deck] = level.decks;
  const isOpen = ({ x, y }: Point): boolean => TERRAIN[station.terrainAt(x, y)].cost < Infinity;
  // Rooms with a socket can be dark, where one step takes longer than the gap in the debris. In the
  // pod bay the track would run under the pod.
  const rooms = deck.rooms.filter(
    ({ kind, x, y }) => kind !== 'dock' && !station.wiring.socketsAt(station.cellAt(x, y)!),
  );
  const lanes = rooms.flatMap(({ x, y, width, height }) =>
    [
      ...Array.from({ length: width - 4 }, (_, i) => ({ x: x + 2 + i, y, width: 1, height })),
      ...Array.from({ length: height - 2 }, (_, i) => ({ x, y: y + 1 + i, width, height: 1 })),
    ].map((box) => tilesOf(box).filter(isOpen)),
  );
  const isTrack = (lane: readonly Point[]): boolean =>
    lane.length >= MIN_TRACK_TILES &&
    lane.every(
      ({ x, y }, i) =>
        deck.map[y][x] === TERRAIN.plating.symbol && x + y === lane[0].x + lane[0].y + i,
    );
  const lane = random.shuffled(lanes).find(isTrack);
  if (!lane) return undefined;
  const track = [lane[0], lane.at(-1)!].map(({ x, y }): [number, number] => [x, y]);
  return { ...level, period: DEBRIS_PERIOD, decks: [{ ...deck, debris: [{ track, offset: 0 }] }] };
}
