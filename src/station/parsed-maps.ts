import { FormatError } from '../formats/format-error.ts';
import type { Debris } from './debris.ts';
import { FIXTURE_SYMBOLS, MAX_FIXTURES, START_SYMBOL, type Fixture } from './fixture.ts';
import type { Level } from './level-format.ts';
import type { Room } from './room.ts';
import { terrainOf, TERRAINS, type Terrain } from './terrain.ts';
import { TileMap } from './tile-map.ts';
import { layTrack } from './debris-track.ts';
import { Wiring } from './power-wiring.ts';

/** A search through timed hazards has a node for every tile at every tick of the period. */
const MAX_TIMED_TILES = 128 * 128;

/** Each of these tiles is animated by itself. */
const WORKING_SYMBOLS = '<>^V*!?DHL';
const MAX_WORKING_TILES = 4096;

/** A ladder or lift between the same spot on two decks. */
export interface Shaft {
  readonly kind: 'ladder' | 'lift';
  readonly top: number;
  readonly bottom: number;
}

/**
 * What a level's maps say. A level that makes no sense throws, unless `report` takes its faults: then
 * whatever is at fault is left out, and the rest can be drawn.
 */
export class ParsedMaps extends TileMap {
  readonly rooms: readonly Room[];
  readonly fixtures: Fixture[] = [];
  readonly shafts: Shaft[] = [];
  readonly debris: readonly Debris[] = [];
  readonly wiring: Wiring;
  start = -1;
  /** The fixtures that begin full. */
  stock = 0;
  private workingTiles = 0;

  constructor(
    readonly level: Level,
    readonly report = (fault: FormatError): void => {
      throw fault;
    },
  ) {
    const { decks } = level;
    const width = Math.max(1, ...decks.flatMap(({ map }) => map.map((row) => row.length)));
    // A row of open space keeps the decks apart.
    const gap = Number(decks.length > 1);
    super(width, Math.max(...decks.map(({ map }) => map.length)) + gap, decks.length);
    decks.forEach(({ map }, deck) =>
      map.forEach((row, y) => {
        for (let x = 0; x < row.length; x++)
          this.readTile(row[x], (deck * this.deckHeight + y) * width + x);
      }),
    );
    if (this.start < 0)
      report(
        new FormatError('decks', `the map has no ${START_SYMBOL} for the astronaut to start on`),
      );
    this.rooms = decks.flatMap(({ rooms }, deck) =>
      rooms.flatMap((room) => this.placeRoom(room, deck)),
    );
    if (this.isTimed && this.terrain.length > MAX_TIMED_TILES) {
      const words = `a level with debris or pulses holds at most ${MAX_TIMED_TILES} tiles`;
      report(new FormatError('decks', words));
    } else {
      this.debris = decks.flatMap(({ debris }, deck) =>
        debris.flatMap((track) => layTrack(this, track, deck)),
      );
    }
    this.joinDecks();
    this.wiring = new Wiring(this);
  }

  /** The pod's cell, if the level has one. */
  get pod(): number | undefined {
    return this.fixtures.find(({ kind }) => kind === 'pod')?.cell;
  }

  /** Whether it matters when a step is taken. */
  get isTimed(): boolean {
    const holds = (terrain: Terrain): boolean => this.terrain.includes(TERRAINS.indexOf(terrain));
    const hasDebris = this.level.decks.some(({ debris }) => debris.length > 0);
    return hasDebris || holds('earlyPulse') || holds('latePulse');
  }

  /** Reports one tile, in the coordinates of its own deck's map. */
  faultAt(cell: number, words: string): void {
    const y = Math.floor(cell / this.width) % this.deckHeight;
    const place = `decks.${this.deckOf(cell)}.map (${cell % this.width}, ${y})`;
    this.report(new FormatError(place, words, cell));
  }

  /** Editors strip trailing spaces, so a tile that is never read is open space. */
  private readTile(typed: string, cell: number): void {
    const symbol = typed.toUpperCase();
    const fixture = FIXTURE_SYMBOLS[symbol];
    const terrain = fixture || symbol === START_SYMBOL ? 'plating' : terrainOf(symbol);
    if (!terrain) return this.faultAt(cell, `${JSON.stringify(typed)} is not a map symbol`);
    if (WORKING_SYMBOLS.includes(symbol) && ++this.workingTiles > MAX_WORKING_TILES) {
      if (this.workingTiles > MAX_WORKING_TILES + 1) return;
      const kinds = 'fans, radiation, doors, ladders and lifts';
      return this.faultAt(cell, `a level holds at most ${MAX_WORKING_TILES} tiles of ${kinds}`);
    }
    this.terrain[cell] = TERRAINS.indexOf(terrain);
    if (symbol === START_SYMBOL) {
      if (this.start >= 0) return this.faultAt(cell, `a second ${START_SYMBOL}`);
      this.start = cell;
    }
    if (!fixture) return;
    if (this.fixtures.length === MAX_FIXTURES)
      return this.faultAt(cell, `a level holds at most ${MAX_FIXTURES} fixtures`);
    if (fixture.kind === 'pod' && this.pod !== undefined) return this.faultAt(cell, 'a second pod');
    const bit = 1 << this.fixtures.length;
    this.fixtures.push({ kind: fixture.kind, cell, bit });
    if (fixture.stocked) this.stock |= bit;
  }

  private placeRoom(room: Room, deck: number): Room[] {
    const y = room.y + deck * this.deckHeight;
    if (room.x + room.width <= this.width && room.y + room.height <= this.deckHeight)
      return [{ ...room, y }];
    const words = `the room ${JSON.stringify(room.name)} runs off the map`;
    this.report(new FormatError(`decks.${deck}.rooms`, words, this.cellAt(room.x, y)));
    return [];
  }

  private joinDecks(): void {
    const area = this.width * this.deckHeight;
    this.terrain.forEach((index, cell) => {
      const kind = TERRAINS[index];
      if (kind !== 'ladder' && kind !== 'lift') return;
      if (this.terrain[cell + area] === index)
        this.shafts.push({ kind, top: cell, bottom: cell + area });
      else if (this.terrain[cell - area] !== index)
        this.faultAt(cell, `this ${kind} has no other end on the deck above or below`);
    });
  }
}
