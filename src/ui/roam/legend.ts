import type { RoamStation } from '../../station/roam-station.ts';
import { GROUNDS, TERRAIN } from '../../station/terrain.ts';
import { shard } from '../../view/art/sprites/hazards.ts';
import { WARNING } from '../../view/art/sprites/markers.ts';
import { fillLegend, mark, spriteMark, swatch, type LegendEntry } from '../hud/legend.ts';

/** With no air to spend, the legend tells what is in the way, and what is quick. */
export function showRoamLegend(station: RoamStation): void {
  const grounds = GROUNDS.flatMap((terrain): LegendEntry[] => {
    const cost = station.terrainCost(terrain);
    return cost === 1 ? [] : [[swatch(terrain), TERRAIN[terrain].name, cost < 1 ? 'fast' : 'slow']];
  });
  fillLegend([
    [mark('bulkhead'), 'Bulkhead', 'you can seal it'],
    [spriteMark(WARNING), 'Faulty', 'shuts by itself'],
    [mark('leak'), 'Leak', 'best avoided'],
    [spriteMark(shard(0)), 'Debris', 'blocks the way'],
    ...grounds,
  ]);
}
