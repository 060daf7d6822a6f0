import { FormatError } from '../formats/format-error.ts';
import { checkBoard } from './board-rules.ts';
import { Debris } from './debris.ts';
import {
  FIXTURE_SYMBOLS,
  JANITOR_SYMBOL,
  MAX_FIXTURES,
  START_SYMBOL,
  type Fixture,
} from './fixture.ts';
import { version2Feature, type Level, type Track } from './level-format.ts';
import type { Room } from './room.ts';
import { isPulsing, terrainOf, TERRAIN, TERRAINS } from './terrain.ts';
import { chargedCost } from './ticks.ts';
import { TileMap, type Shaft } from './tile-map.ts';
import { Wiring } from './power-wiring.ts';

/** A search through timed hazards has a node for every tile at every tick of the period. */
const MAX_TIMED_TILES = 128 * 128;

/** Each of these tiles needs its own sprite, so their number is limited. */
const ANIMATED_SYMBOLS = '<>^V*!?DHL';
const MAX_ANIMATED_TILES = 4096;

/**
 * A level's rows of symbols, read into terrain, fixtures, shafts, debris and wiring. By default the first
 * error is thrown. The editor passes its own `report` to collect them all; whatever is in error is then
 * left out, so that the rest can be drawn.
 */
export class ParsedMaps extends TileMap {
  readonly rooms: readonly Room[];
  readonly fixtures: Fixture[] = [];
  readonly shafts: Shaft[] = [];
  readonly debris: readonly Debris[] = [];
  readonly wiring: Wiring;
  /** Where the astronaut wakes. On a Lockdown board, that is the pod. */
  start = -1;
  /** Where the Janitor starts, if the level has one. */
  janitor: number | undefined;
  /** The fixtures that begin full. */
  stock = 0;
  private animatedTiles = 0;
  /** The level's own costs, by symbol in upper case. */
  private readonly ownCosts = new Map<string, number>();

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
    this.readOwnCosts();
    decks.forEach(({ map }, deck) =>
      map.forEach((row, y) => {
        for (let x = 0; x < row.length; x++)
          this.readTile(row[x], (deck * this.deckHeight + y) * width + x);
      }),
    );
    const newer = level.version === 1 && version2Feature(level);
    if (newer) report(new FormatError('version', `${newer} needs version 2. Write 2`));
    if (level.pieces) {
      checkBoard(this);
      this.start = this.pod ?? -1;
    } else if (this.start < 0)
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
        debris.flatMap((track) => this.layTrack(track, deck)),
      );
    }
    this.joinDecks();
    this.wiring = new Wiring(this);
  }

  /** The pod's cell, if the level has one. */
  get pod(): number | undefined {
    return this.fixtures.find(({ kind }) => kind === 'pod')?.cell;
  }

  get hasPulses(): boolean {
    return TERRAINS.some((terrain, index) => isPulsing(terrain) && this.terrain.includes(index));
  }

  /** Whether it matters when a step is taken. */
  get isTimed(): boolean {
    const hasDebris = this.level.decks.some(({ debris }) => debris.length > 0);
    return hasDebris || this.hasPulses;
  }

  /** Reports one tile, in the coordinates of its own deck's map. */
  faultAt(cell: number, words: string): void {
    const y = Math.floor(cell / this.width) % this.deckHeight;
    const place = `decks.${this.deckOf(cell)}.map (${cell % this.width}, ${y})`;
    this.report(new FormatError(place, words, cell));
  }

  private readOwnCosts(): void {
    this.level.costs?.forEach(({ symbol: typed, cost }, i) => {
      const symbol = typed.toUpperCase();
      const refuse = (words: string): void => this.report(new FormatError(`costs.${i}`, words));
      const isTaken = terrainOf(symbol) || symbol in FIXTURE_SYMBOLS || symbol === JANITOR_SYMBOL;
      if (isTaken || this.ownCosts.has(symbol))
        refuse(`${JSON.stringify(typed)} already has a meaning. Write a digit or an unused letter`);
      else if (cost !== chargedCost(cost))
        refuse(`costs go in steps of 0.1. The nearest to ${cost} is ${chargedCost(cost)}`);
      else this.ownCosts.set(symbol, cost);
    });
  }

  /** A row may be short, since text editors strip trailing spaces. Its missing tiles stay open space. */
  private readTile(typed: string, cell: number): void {
    const symbol = typed.toUpperCase();
    const fixture = FIXTURE_SYMBOLS[symbol];
    const ownCost = this.ownCosts.size > 0 ? this.ownCosts.get(symbol) : undefined;
    if (ownCost !== undefined) this.paintedCosts.set(cell, ownCost);
    const terrain =
      fixture || ownCost || symbol === START_SYMBOL || symbol === JANITOR_SYMBOL
        ? 'plating'
        : terrainOf(symbol);
    if (!terrain) return this.faultAt(cell, `${JSON.stringify(typed)} is not a map symbol`);
    if (ANIMATED_SYMBOLS.includes(symbol) && ++this.animatedTiles > MAX_ANIMATED_TILES) {
      if (this.animatedTiles > MAX_ANIMATED_TILES + 1) return;
      const kinds = 'fans, radiation, doors, ladders and lifts';
      return this.faultAt(cell, `a level holds at most ${MAX_ANIMATED_TILES} tiles of ${kinds}`);
    }
    this.terrain[cell] = TERRAINS.indexOf(terrain);
    if (symbol === JANITOR_SYMBOL) {
      if (this.janitor !== undefined) return this.faultAt(cell, 'a second Janitor');
      this.janitor = cell;
    }
    if (symbol === START_SYMBOL) {
      if (this.level.pieces)
        return this.faultAt(cell, `a board has no ${START_SYMBOL}, since you wait at the pod`);
      if (this.start >= 0) return this.faultAt(cell, `a second ${START_SYMBOL}`);
      this.start = cell;
    }
    if (!fixture) return;
    if (this.fixtures.length === MAX_FIXTURES)
      return this.faultAt(cell, `a level holds at most ${MAX_FIXTURES} fixtures`);
    if (fixture.kind === 'pod' && this.pod !== undefined) return this.faultAt(cell, 'a second pod');
    const bit = 1 << this.fixtures.length;
    this.fixtures.push({ kind: fixture.kind, cell, bit });
    if (fixture.isFull) this.stock |= bit;
  }

  private placeRoom(room: Room, deck: number): Room[] {
    const y = room.y + deck * this.deckHeight;
    if (room.x + room.width <= this.width && room.y + room.height <= this.deckHeight)
      return [{ ...room, y }];
    const words = `the room ${JSON.stringify(room.name)} runs off the map`;
    this.report(new FormatError(`decks.${deck}.rooms`, words, this.cellAt(room.x, y)));
    return [];
  }

  /** The debris on a track; none if its corners do not join up along rows and columns. */
  private layTrack({ track, offset }: Track, deck: number): Debris[] {
    const top = deck * this.deckHeight;
    for (const [i, [x, y]] of track.entries()) {
      const [nextX, nextY] = track[(i + 1) % track.length];
      const isOff = x >= this.width || y >= this.deckHeight;
      if (!isOff && (x === nextX) !== (y === nextY)) continue;
      const words = isOff
        ? `a track's corner at (${x}, ${y}) is off the map`
        : `a track from (${x}, ${y}) to (${nextX}, ${nextY}) is not along a row or a column`;
      this.report(new FormatError(`decks.${deck}.debris`, words, this.cellAt(x, top + y)));
      return [];
    }
    const debris = new Debris(
      track.map(([x, y]) => ({ x, y: top + y })),
      offset,
    );
    const taken = new Set([this.start, this.janitor, ...this.fixtures.map(({ cell }) => cell)]);
    for (const { x, y } of debris.tiles) {
      const cell = y * this.width + x;
      const terrain = this.terrainOn(cell);
      const isSolid = TERRAIN[terrain].cost === Infinity;
      if (taken.has(cell) || isSolid || ['door', 'ladder', 'lift'].includes(terrain)) {
        this.faultAt(cell, 'a debris track needs bare floor');
        break;
      }
    }
    return [debris];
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
