import type { Point } from '../../pathfinding/index.ts';
import { boxBetween, tilesOf } from '../../station/box.ts';
import type { Level } from '../../station/level-format.ts';
import { roomHolds } from '../../station/room.ts';
import type { Station } from '../../station/station.ts';
import type { Brush } from '../../view/camera/pointer.ts';
import type { Draft } from './draft/draft.ts';
import { withRoom, withRoomAdded, withTrackAdded } from './draft/rooms-and-tracks.ts';
import { isPlacedSingly, painted } from './draft/painting.ts';
import { shaftRefusal } from './draft/shafts.ts';
import { sizeOf, symbolAt, type DeckTile } from './draft/deck-maps.ts';
import type { ToolState } from './tool-state.ts';

/** Turns a drag over the stage into a change of the draft. It stays on the deck where it began. */
export class EditorBrush implements Brush {
  private drag: { readonly from: DeckTile; readonly trail: Point[] } | undefined;
  /** The reason that nothing can be painted at the drag's current tile, if there is one. */
  private refusal: string | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly toolState: ToolState,
    private readonly station: () => Station,
    private readonly warn: (words: string) => void,
  ) {}

  stroke(last: Point, point: Point): void {
    const station = this.station();
    if (!this.drag) {
      const cell = station.cellAt(last.x, last.y) ?? station.cellAt(point.x, point.y);
      if (cell === undefined) return;
      const from = this.tileUnder(station.centreOf(cell), station.deckOf(cell));
      this.drag = { from, trail: [from] };
    }
    const { from, trail } = this.drag;
    const to = this.tileUnder(point, from.deck);
    const steps = line(trail.at(-1)!, to).slice(1);
    if (steps.length === 0 && trail.length > 1) return;
    trail.push(to, ...steps);
    this.draft.preview(this, (level) => this.drawn(level, from, to, trail));
  }

  lift(): void {
    if (this.drag && this.toolState.tab === 'paint' && this.toolState.shape === 'pick')
      this.toolState.shape = 'brush';
    if (this.refusal) this.warn(this.refusal);
    this.drag = this.refusal = undefined;
    this.draft.settle(this);
  }

  private tileUnder({ x, y }: Point, deck: number): DeckTile {
    const { width, height } = sizeOf(this.draft.level);
    const row = y - deck * this.station().deckHeight;
    return { x: within(Math.floor(x), width - 1), y: within(Math.floor(row), height - 1), deck };
  }

  private drawn(level: Level, from: DeckTile, to: DeckTile, trail: readonly Point[]): Level {
    const { toolState } = this;
    const { deck } = from;
    const hasMoved = from.x !== to.x || from.y !== to.y;
    if (toolState.tab === 'rooms') return this.roomDrawn(level, from, to, hasMoved);
    if (toolState.tab === 'debris') {
      if (!hasMoved) return level;
      toolState.track = { deck, index: level.decks[deck].debris.length };
      return withTrackAdded(level, deck, from, to);
    }
    if (toolState.shape === 'pick') {
      toolState.symbol = symbolAt(level, to)!;
      return level;
    }
    this.refusal = shaftRefusal(level, to, toolState.symbol);
    const paint = (tiles: readonly Point[]): Level => painted(level, deck, tiles, toolState.symbol);
    if (isPlacedSingly(toolState.symbol)) return paint([to]);
    if (toolState.shape === 'line') return paint(line(from, to));
    if (toolState.shape === 'rectangle') return paint(tilesOf(boxBetween(from, to)));
    return paint(toolState.shape === 'fill' ? flood(level.decks[deck].map, from) : trail);
  }

  /** A drag from inside a room moves it, and any other draws a new one. */
  private roomDrawn(level: Level, from: DeckTile, to: DeckTile, hasMoved: boolean): Level {
    const { deck } = from;
    const { rooms } = level.decks[deck];
    const index = rooms.findIndex((room) => roomHolds(room, from.x, from.y));
    this.toolState.room = { deck, index: index < 0 ? rooms.length : index };
    if (!hasMoved) return level;
    if (index < 0) return withRoomAdded(level, deck, boxBetween(from, to));
    const [room, size] = [rooms[index], sizeOf(level)];
    return withRoom(level, this.toolState.room, {
      x: within(room.x + to.x - from.x, size.width - room.width),
      y: within(room.y + to.y - from.y, size.height - room.height),
    });
  }
}

function within(value: number, most: number): number {
  return Math.max(0, Math.min(most, value));
}

/**
 * The tiles of a line. Each shares a side with the previous one, because nobody can walk between
 * two corners.
 */
function line(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const tiles = [{ x: from.x, y: from.y }];
  for (let dx = 0, dy = 0; dx < across || dy < down;) {
    if ((dx + 0.5) * down < (dy + 0.5) * across) dx++;
    else dy++;
    tiles.push({
      x: from.x + dx * Math.sign(to.x - from.x),
      y: from.y + dy * Math.sign(to.y - from.y),
    });
  }
  return tiles;
}

/** Flood fill: the tiles with the same symbol as `from` that are connected to it by their sides. */
function flood(map: readonly string[], from: Point): Point[] {
  const width = map[0].length;
  const seen = new Uint8Array(width * map.length);
  const tiles: Point[] = [];
  const reach = (x: number, y: number): void => {
    if (map[y]?.[x] !== map[from.y][from.x] || seen[y * width + x]) return;
    seen[y * width + x] = 1;
    tiles.push({ x, y });
  };
  reach(from.x, from.y);
  for (const { x, y } of tiles) {
    reach(x + 1, y);
    reach(x - 1, y);
    reach(x, y + 1);
    reach(x, y - 1);
  }
  return tiles;
}
