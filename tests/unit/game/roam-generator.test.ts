import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { distance, grown, tilesOf, type Box } from '../../../src/station/box.ts';
import { ROOM_KINDS, roomHolds } from '../../../src/station/room.ts';
import {
  generateRoamStation,
  MAX_SIZE,
  MIN_SIZE,
} from '../../../src/station/generate/roam/generate-station.ts';
import type { RoamStationData } from '../../../src/station/roam-station-data.ts';
import { TERRAIN, TERRAINS, type Terrain } from '../../../src/station/terrain.ts';

const SIZES = [
  ...Array.from({ length: 48 }, (_, i) => MIN_SIZE + i),
  32,
  32,
  32,
  64,
  85,
  96,
  96,
  111,
  127,
  128,
  128,
  128,
  150,
  192,
  192,
  255,
  400,
  MAX_SIZE,
];
const WALKABLE = TERRAINS.map((name) => TERRAIN[name].cost < Infinity);

const build = (seed: string, size: number): RoamStationData =>
  generateRoamStation(seed, size, () => {});
const terrainOn = ({ terrain }: RoamStationData, cell: number): Terrain => TERRAINS[terrain[cell]];
const isFloor = ({ terrain }: RoamStationData, cell: number): boolean => WALKABLE[terrain[cell]];
const cellsOf = ({ size }: RoamStationData, box: Box): number[] =>
  tilesOf(box).map(({ x, y }) => y * size + x);
const tileOf = ({ size }: RoamStationData, cell: number): Box => ({
  x: cell % size,
  y: Math.floor(cell / size),
  width: 1,
  height: 1,
});
const deckOf = ({ size }: RoamStationData, cell: number): number =>
  Math.floor(cell / (size * size));

function cellsWhere(station: RoamStationData, holds: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < station.terrain.length; cell++) if (holds(cell)) cells.push(cell);
  return cells;
}

/** By straight steps and shafts alone, so no corner is cut. */
function flood(station: RoamStationData, barred: readonly number[] = []): Uint8Array {
  const { size, shafts, start, terrain } = station;
  const shaftEnds = new Map(
    shafts.flatMap(({ top, bottom }) => [
      [top, bottom],
      [bottom, top],
    ]),
  );
  const seen = new Uint8Array(terrain.length);
  const open = [start];
  for (const cell of [start, ...barred]) seen[cell] = 1;
  for (const cell of open) {
    for (const next of [
      cell + 1,
      cell - 1,
      cell + size,
      cell - size,
      shaftEnds.get(cell) ?? cell,
    ]) {
      if (seen[next] || !isFloor(station, next)) continue;
      seen[next] = 1;
      open.push(next);
    }
  }
  return seen;
}

describe('every station', () => {
  let stations: RoamStationData[];
  beforeAll(() => {
    stations = SIZES.map((size, i) => build(`yard-${i}`, size));
  }, 120_000);

  const each = (name: string, check: (station: RoamStationData) => void): void =>
    test(name, { timeout: 60_000 }, () => {
      stations.forEach((station, i) => {
        try {
          check(station);
        } catch (cause) {
          throw new Error(`Seed yard-${i} at size ${station.size}: ${String(cause)}`, { cause });
        }
      });
    });

  each('can be walked all over from the start', (station) => {
    const seen = flood(station);
    expect(cellsWhere(station, (cell) => isFloor(station, cell) !== (seen[cell] === 1))).toEqual(
      [],
    );
  });

  each('has a sealed hull, with open space round each deck', (station) => {
    const { size } = station;
    const around = [1, size - 1, size, size + 1].flatMap((offset) => [offset, -offset]);
    const isOutside = (cell: number): boolean =>
      ['space', 'solar', 'truss'].includes(terrainOn(station, cell));
    const isEdge = (place: number): boolean => (place + 1) % size < 2;
    const badCells = cellsWhere(station, (cell) => {
      if (terrainOn(station, cell) === 'space') return false;
      if (isEdge(cell) || isEdge(Math.floor(cell / size))) return true;
      return (
        isFloor(station, cell) &&
        terrainOn(station, cell) !== 'tube' &&
        around.some((offset) => isOutside(cell + offset))
      );
    });
    expect(badCells).toEqual([]);
  });

  each('has floor on a fair share of each deck', (station) => {
    const area = station.size * station.size;
    const floor = Array<number>(station.decks).fill(0);
    for (const cell of cellsWhere(station, (each) => isFloor(station, each)))
      floor[deckOf(station, cell)]++;
    expect(Math.min(...floor) / area).toBeGreaterThan(0.14);
    expect(Math.max(...floor) / area).toBeLessThan(0.32);
  });

  each('has as many decks as suit its size, joined by lifts and ladders', (station) => {
    const { size, decks, shafts, terrain } = station;
    expect(decks).toBeGreaterThanOrEqual(size < 64 ? 1 : 2);
    expect(decks).toBeLessThanOrEqual(size > 724 ? 2 : 4);
    expect(terrain.length).toBe(size * size * decks);
    for (const { kind, top, bottom } of shafts) {
      expect([terrainOn(station, top), terrainOn(station, bottom), bottom - top]).toEqual([
        kind,
        kind,
        size * size,
      ]);
    }
    for (let deck = 0; deck < decks - 1; deck++) {
      const down = shafts.filter(({ top }) => deckOf(station, top) === deck);
      expect(new Set(down.map(({ kind }) => kind)).size).toBe(2);
    }
  });

  each('has bulkheads that reach from wall to wall, and no other doors', (station) => {
    const fits = (cells: readonly number[], across: number, through: number): boolean =>
      cells.length <= 3 &&
      [cells[0] - across, cells.at(-1)! + across].every(
        (end) => terrainOn(station, end) === 'wall',
      ) &&
      cells.every(
        (cell, i) =>
          cell === cells[0] + i * across &&
          isFloor(station, cell + through) &&
          isFloor(station, cell - through),
      );
    const { bulkheads, size } = station;
    expect(bulkheads.filter((cells) => !fits(cells, 1, size) && !fits(cells, size, 1))).toEqual([]);
    expect(bulkheads.flat().sort((a, b) => a - b)).toEqual(
      cellsWhere(station, (cell) => terrainOn(station, cell) === 'door'),
    );
  });

  each('has rooms enough, which are mostly plating', (station) => {
    const { rooms, wrecks, leaks } = station;
    const unsafe = new Set([...wrecks, ...leaks]);
    const safe = rooms.filter((_, index) => !unsafe.has(index));
    expect(rooms.length).toBeLessThanOrEqual(4000);
    expect(safe.length).toBeGreaterThanOrEqual(6);
    expect(unsafe.size).toBe(wrecks.length + leaks.length);
    expect(new Set(rooms.map(({ name }) => name)).size).toBe(rooms.length);
    const isCluttered = (room: Box): boolean =>
      cellsOf(station, room).filter((cell) => terrainOn(station, cell) === 'plating').length * 2 <=
      room.width * room.height;
    expect(safe.filter(isCluttered)).toEqual([]);
  });

  each('has wrecks with room for debris to drift', (station) => {
    const { rooms, wrecks } = station;
    expect(wrecks.length).toBeGreaterThanOrEqual(Math.min(60, rooms.length / 24));
    expect(wrecks.length).toBeLessThanOrEqual(60);
    const isOpen = (room: Box): boolean =>
      tilesOf(grown(room, -2)).some((tile) =>
        cellsOf(station, grown(tile, 2)).every((cell) => isFloor(station, cell)),
      );
    expect(wrecks.map((index) => rooms[index]).filter((room) => !isOpen(room))).toEqual([]);
  });

  each('has leaks, and a way round them to every other room', (station) => {
    const { rooms, leaks } = station;
    expect(leaks.length).toBeGreaterThan(0);
    expect(leaks.length).toBeLessThanOrEqual(60);
    const leakCells = leaks.flatMap((index) => cellsOf(station, rooms[index]));
    const seen = flood(station, leakCells);
    expect(rooms.filter((room) => !cellsOf(station, room).some((cell) => seen[cell]))).toEqual([]);
  });

  each('has pods in docks on every deck, with clear floor all round', (station) => {
    const { pods, rooms, decks } = station;
    expect(new Set(pods).size).toBeGreaterThanOrEqual(2 * decks);
    expect(pods.length).toBeLessThanOrEqual(40);
    expect(new Set(pods.map((pod) => deckOf(station, pod))).size).toBe(decks);
    for (const pad of pods.map((pod) => tileOf(station, pod))) {
      expect(rooms.find((room) => roomHolds(room, pad.x, pad.y))?.kind).toBe('dock');
      expect(cellsOf(station, grown(pad, 1)).map((cell) => terrainOn(station, cell))).toEqual(
        Array(9).fill('plating'),
      );
    }
  });

  each('starts on the first deck, near something of everything', (station) => {
    const { start, size, rooms, wrecks, decks } = station;
    const here = tileOf(station, start);
    expect([deckOf(station, start), terrainOn(station, start)]).toEqual([0, 'plating']);
    const near = new Set(
      cellsOf(station, grown(here, Math.min(30, (size >> 1) - 1))).map((cell) =>
        terrainOn(station, cell),
      ),
    );
    expect([...near]).toEqual(
      expect.arrayContaining(['door', 'tube', ...(decks > 1 ? ['lift'] : [])]),
    );
    expect(Math.min(...wrecks.map((index) => distance(here, rooms[index])))).toBeLessThan(50);
  });

  test('has, if it is large, rooms of every kind and neighbours in the list that lie near each other', () => {
    const { rooms } = stations.at(-1)!;
    expect(new Set(rooms.map(({ kind }) => kind))).toEqual(new Set(ROOM_KINDS));
    const strides = rooms.slice(1).map((room, i) => distance(room, rooms[i]));
    expect(strides.filter((stride) => stride > 30).length).toBeLessThan(rooms.length / 10);
  });
});

describe('generateRoamStation', () => {
  const digest = (seed: string): string =>
    createHash('sha256')
      .update(JSON.stringify(build(seed, 128)))
      .digest('hex')
      .slice(0, 12);

  test('gives the same station for a seed, and another for another', () => {
    expect(digest('same')).toBe(digest('same'));
    expect(digest('other')).not.toBe(digest('same'));
  });

  test('reports progress that rises to 1', () => {
    const shares: number[] = [];
    generateRoamStation('progress', 64, (share) => shares.push(share));
    expect(shares.length).toBeGreaterThan(2);
    expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  });

  test.each([MIN_SIZE - 1, MAX_SIZE + 1, 64.5, -64, NaN, Infinity])(
    'refuses a size of %s',
    (size) => {
      expect(() => build('any', size)).toThrow(RangeError);
      expect(() => build('any', size)).toThrow(`not ${size}`);
    },
  );
});
