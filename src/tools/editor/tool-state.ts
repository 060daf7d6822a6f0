import type { Listed } from './draft/rooms-and-tracks.ts';

export const SHAPES = ['brush', 'line', 'rectangle', 'fill', 'pick', 'pan'] as const;

export const TABS = ['paint', 'rooms', 'debris', 'decks', 'level'] as const;

/** What is in the designer's hand. It outlasts a spell of play. */
export class ToolState {
  tab: (typeof TABS)[number] = 'paint';
  shape: (typeof SHAPES)[number] = 'brush';
  symbol = '#';
  showSolution = true;
  room: Listed | undefined;
  track: Listed | undefined;

  /** Otherwise a drag pans. */
  get isDrawing(): boolean {
    return this.tab === 'paint'
      ? this.shape !== 'pan'
      : this.tab === 'rooms' || this.tab === 'debris';
  }
}
