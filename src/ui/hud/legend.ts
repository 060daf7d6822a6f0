import { AIR_PER_DOSE } from '../../sim/shared/hazards.ts';
import type { Station } from '../../station/station.ts';
import {
  DARKNESS,
  GROUNDS,
  RIDE_COST,
  TERRAIN,
  TERRAINS,
  type Terrain,
} from '../../station/terrain.ts';
import type { TileMap } from '../../station/tile-map.ts';
import { TERRAIN_COLOUR } from '../../view/art/palette.ts';
import { byId, element, formatCost } from '../dom.ts';

export type LegendEntry = readonly [mark: HTMLElement, name: string, meaning: string];

/** Lists what things cost, but only those that this station has. */
export function showLegend(station: TileMap, more: readonly LegendEntry[] = []): void {
  const has = (terrain: Terrain): boolean => station.terrain.includes(TERRAINS.indexOf(terrain));
  const entries = GROUNDS.filter(has).map((terrain): LegendEntry => {
    return [swatch(terrain), TERRAIN[terrain].name, `×${formatCost(station.terrainCost(terrain))}`];
  });
  for (const kind of (['ladder', 'lift'] as const).filter(has)) {
    entries.push([mark(kind), TERRAIN[kind].name, `${RIDE_COST[kind]} air per deck`]);
  }
  if (TERRAINS.some((terrain) => TERRAIN[terrain].heading && has(terrain))) {
    entries.push([mark('fan'), 'Fan', 'one-way']);
  }
  if (TERRAINS.some((terrain) => TERRAIN[terrain].hot && has(terrain))) {
    entries.push([mark('leak'), 'Radiation', `×${1 + AIR_PER_DOSE} air, kills crew`]);
  }
  if (has('earlyPulse') || has('latePulse'))
    entries.push([mark('pulse'), 'Pulse', 'safe while dim']);
  fillLegend([...entries, ...more]);
}

export function fillLegend(entries: readonly LegendEntry[]): void {
  const rows = entries.map(([mark, name, meaning]) =>
    element('li', {}, mark, element('span', {}, name), element('b', {}, meaning)),
  );
  byId('legend').replaceChildren(...rows);
}

/** The entries for what only a level has. */
export function rulesOf({ rooms, wiring, debris, level }: Station): LegendEntry[] {
  const entries: LegendEntry[] = [];
  if (rooms.some((room) => wiring.isDark(room, 0)))
    entries.push([mark('dark'), 'Dark room', `×${DARKNESS}`]);
  if (debris.length > 0) entries.push([mark('track'), 'Debris', 'no stopping']);
  if (level.crew.length > 0) entries.push([mark('crew'), 'Crew’s route', '']);
  if (level.air !== undefined) entries.push([mark('reach'), 'Beyond your air', '']);
  return entries;
}

/**
 * Shows or hides the entry for floor beyond the player's air, which is listed only while there is
 * some.
 */
export function listHatch(isListed: boolean): void {
  byId('legend').classList.toggle('all-in-reach', !isListed);
}

export function swatch(terrain: Terrain): HTMLElement {
  const node = mark(terrain);
  node.style.backgroundColor = TERRAIN_COLOUR[terrain];
  return node;
}

export function mark(kind: string): HTMLElement {
  return element('i', { className: `swatch ${kind}` });
}
