import type { DeckListIndex } from './draft/rooms-and-tracks.ts';

export const SHAPES = ['brush', 'line', 'rectangle', 'fill', 'pick', 'pan'] as const;

export const TABS = ['paint', 'rooms', 'debris', 'decks', 'level'] as const;

/** The editor's selected tab, tool and item. It is kept during a playtest. */
export class ToolState {
  tab: (typeof TABS)[number] = 'paint';
  shape: (typeof SHAPES)[number] = 'brush';
  symbol = '#';
  showSolution = true;
  room: DeckListIndex | undefined;
  track: DeckListIndex | undefined;

  /** Whether a drag edits the level. If not, it pans the view. */
  get isDrawing(): boolean {
    return this.tab === 'paint'
      ? this.shape !== 'pan'
      : this.tab === 'rooms' || this.tab === 'debris';
  }
}
