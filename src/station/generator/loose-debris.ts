import type { Level } from '../level.ts';
import { Station } from '../station.ts';
import { TERRAIN } from '../terrain.ts';
import { tilesOf } from './box.ts';
import type { Random } from './random.ts';

/** Short, because the solver's work grows with it, but long enough to cross a track behind the debris. */
const PERIOD = 6;

/** Sets debris shuttling from wall to wall across the middle of a lit room, if there is one to suit. */
export function withDebris(level: Level, random: Random): Level | undefined {
  const station = new Station(level);
  const [deck] = level.decks;
  const tracks = deck.rooms
    .filter(({ kind, height }) => kind !== 'dock' && height >= 4)
    .flatMap((room) => tilesOf({ ...room, x: room.x + 2, width: room.width - 4, height: 1 })
      .filter(({ x, y }) => !station.wiring.socketsAt(station.cellAt(x, y)!))
      .map((top) => tilesOf({ ...top, width: 1, height: room.height })))
    .map((column) => column.filter(({ x, y }) => TERRAIN[station.terrainAt(x, y)].cost < Infinity))
    .filter(
      (column) =>
        column.length >= 4 &&
        column.every(({ x, y }, i) => deck.map[y][x] === TERRAIN.plating.symbol && y === column[0].y + i),
    );
  if (tracks.length === 0) return undefined;
  const column = random.pick(tracks);
  const track = [column[0], column.at(-1)!].map(({ x, y }): [number, number] => [x, y]);
  return { ...level, period: PERIOD, decks: [{ ...deck, debris: [{ track, offset: 0 }] }] };
}
