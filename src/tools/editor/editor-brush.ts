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
import { flood, line } from './draft/shapes.ts';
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
