import type { Point } from '../pathfinding/index.ts';
import { Debris } from './debris.ts';
import { FIXTURE_SYMBOLS, MAX_FIXTURES, START_SYMBOL, type Fixture } from './fixture.ts';
import type { Level } from './level.ts';
import type { Room } from './room.ts';
import { TERRAIN, terrainOf, TERRAINS, type Terrain } from './terrain.ts';
import { TileMap } from './tile-map.ts';
import { Wiring } from './wiring.ts';

/** A search through timed hazards has a node for every tile at every tick of the period. */
const MAX_TIMED_TILES = 128 * 128;

/** A ladder or lift between the same spot on two decks. */
export interface Shaft {
  readonly kind: 'ladder' | 'lift';
  readonly top: number;
  readonly bottom: number;
}

/** What a level's maps say. A level that makes no sense throws. */
export class Blueprint extends TileMap {
  readonly rooms: readonly Room[];
  readonly fixtures: Fixture[] = [];
  readonly shafts: Shaft[] = [];
  readonly debris: readonly Debris[];
  readonly wiring: Wiring;
  start = -1;
  /** The fixtures that begin full. */
  stock = 0;

  constructor(readonly level: Level) {
    const { decks } = level;
    const width = Math.max(1, ...decks.flatMap(({ map }) => map.map((row) => row.length)));
    // A row of open space keeps the decks apart.
    const gap = Number(decks.length > 1);
    super(width, Math.max(...decks.map(({ map }) => map.length)) + gap, decks.length);
    decks.forEach(({ map }, deck) =>
      map.forEach((row, y) => this.readRow(row, deck * this.deckHeight + y)),
    );
    if (this.start < 0)
      throw new Error(`The map has no ${START_SYMBOL} for the astronaut to start on`);
    this.rooms = decks.flatMap(({ rooms }, deck) =>
      rooms.map((room) => this.placeRoom(room, deck)),
    );
    this.debris = decks.flatMap(({ debris }, deck) =>
      debris.map(({ track, offset }) => this.layTrack(track, offset, deck)),
    );
    this.joinDecks();
    this.wiring = new Wiring(this);
    if (this.isTimed && this.terrain.length > MAX_TIMED_TILES) {
      throw new Error(`A level with debris or pulses holds at most ${MAX_TIMED_TILES} tiles`);
    }
  }

  /** Whether it matters when a step is taken. */
  get isTimed(): boolean {
    const holds = (terrain: Terrain): boolean => this.terrain.includes(TERRAINS.indexOf(terrain));
    return this.debris.length > 0 || holds('earlyPulse') || holds('latePulse');
  }

  /** An error about one tile, in the coordinates of its own deck's map. */
  faultAt(cell: number, fault: string): Error {
    const row = Math.floor(cell / this.width);
    const deck = Math.floor(row / this.deckHeight);
    return new Error(
      `decks.${deck}.map (${cell % this.width}, ${row % this.deckHeight}): ${fault}`,
    );
  }

  /** Editors strip trailing spaces, so a short row ends in open space. */
  private readRow(row: string, y: number): void {
    for (let x = 0; x < row.length; x++) {
      const cell = y * this.width + x;
      const symbol = row[x].toUpperCase();
      const fixture = FIXTURE_SYMBOLS[symbol];
      const terrain = fixture || symbol === START_SYMBOL ? 'plating' : terrainOf(symbol);
      if (!terrain) throw this.faultAt(cell, `${JSON.stringify(row[x])} is not a map symbol`);
      this.terrain[cell] = TERRAINS.indexOf(terrain);
      if (symbol === START_SYMBOL) {
        if (this.start >= 0) throw this.faultAt(cell, `a second ${START_SYMBOL}`);
        this.start = cell;
      }
      if (!fixture) continue;
      if (this.fixtures.length === MAX_FIXTURES) {
        throw this.faultAt(cell, `a level holds at most ${MAX_FIXTURES} fixtures`);
      }
      if (fixture.kind === 'pod' && this.fixtures.some(({ kind }) => kind === 'pod')) {
        throw this.faultAt(cell, 'a second pod');
      }
      const bit = 1 << this.fixtures.length;
      this.fixtures.push({ kind: fixture.kind, cell, bit });
      if (fixture.stocked) this.stock |= bit;
    }
  }

  private placeRoom(room: Room, deck: number): Room {
    if (room.x + room.width > this.width || room.y + room.height > this.deckHeight) {
      throw new Error(`decks.${deck}.rooms: ${JSON.stringify(room.name)} runs off the map`);
    }
    return { ...room, y: room.y + deck * this.deckHeight };
  }

  private layTrack(track: readonly (readonly number[])[], offset: number, deck: number): Debris {
    const corners = track.map(([x, y], i): Point => {
      const [nextX, nextY] = track[(i + 1) % track.length];
      const place = `decks.${deck}.debris: (${x}, ${y})`;
      if (x >= this.width || y >= this.deckHeight) throw new Error(`${place} is off the map`);
      if ((x === nextX) === (y === nextY)) {
        throw new Error(`${place} to (${nextX}, ${nextY}) is not along a row or a column`);
      }
      return { x, y: y + deck * this.deckHeight };
    });
    const debris = new Debris(corners, offset);
    for (const { x, y } of debris.tiles) {
      const cell = y * this.width + x;
      const terrain = this.terrainOn(cell);
      const isTaken = cell === this.start || this.fixtures.some((fixture) => fixture.cell === cell);
      if (
        isTaken ||
        TERRAIN[terrain].cost === Infinity ||
        ['door', 'ladder', 'lift'].includes(terrain)
      ) {
        throw this.faultAt(cell, 'a debris track needs bare floor');
      }
    }
    return debris;
  }

  private joinDecks(): void {
    const area = this.width * this.deckHeight;
    this.terrain.forEach((index, cell) => {
      const kind = TERRAINS[index];
      if (kind !== 'ladder' && kind !== 'lift') return;
      if (this.terrain[cell + area] === index)
        this.shafts.push({ kind, top: cell, bottom: cell + area });
      else if (this.terrain[cell - area] !== index) {
        throw this.faultAt(cell, `this ${kind} has no other end on the deck above or below`);
      }
    });
  }
}
