import type { Station } from '../../station/station.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { onDeck, type Probe } from '../probe.ts';

/**
 * Exposes the draft to the browser tests, as it is when play begins. `deck` defaults to the first.
 */
export function probeEditor(stage: Stage, current: () => Station): Probe {
  return {
    tileToScreen: (x, y, deck = 0) =>
      stage.viewport.toPage({ x: x + 0.5, y: deck * current().deckHeight + y + 0.5 }),
    costAt(x, y, deck = 0): number {
      const station = current();
      const grid = station.gridFor(station.stock & station.powerBits);
      return grid.costAt(grid.id(x, y, deck));
    },
    snapshot() {
      const station = current();
      const astronaut = onDeck(station, station.centreOf(station.start));
      return {
        level: station.level.id,
        astronaut,
        moving: false,
        status: 'editing',
        crew: [],
        route: null,
      };
    },
  };
}
