import { AIR_PER_DOSE } from '../sim/hazards.ts';
import type { Station } from '../station/station.ts';
import {
  DARKNESS,
  GROUNDS,
  RIDE_COST,
  TERRAIN,
  TERRAINS,
  type Terrain,
} from '../station/terrain.ts';
import { TERRAIN_COLOUR } from '../view/art/palette.ts';
import { byId, element, formatCost } from './dom.ts';

/** Lists what things cost, but only those that this station has. */
export function showLegend(station: Station): void {
  const present = new Set(Array.from(new Set(station.terrain), (index) => TERRAINS[index]));
  const rows = GROUNDS.filter((terrain) => present.has(terrain)).map((terrain) =>
    row(swatch(terrain), TERRAIN[terrain].name, `×${formatCost(station.terrainCost(terrain))}`),
  );
  if (station.rooms.some((room) => station.wiring.isDark(room, 0))) {
    rows.push(row(element('i', { className: 'swatch dark' }), 'Dark room', `×${DARKNESS}`));
  }
  if ([...present].some((terrain) => TERRAIN[terrain].hot)) {
    rows.push(
      row(element('i', { className: 'swatch leak' }), 'Radiation', `×${1 + AIR_PER_DOSE} air`),
    );
  }
  for (const kind of ['ladder', 'lift'] as const) {
    if (present.has(kind))
      rows.push(
        row(
          element('i', { className: `swatch ${kind}` }),
          TERRAIN[kind].name,
          String(RIDE_COST[kind]),
        ),
      );
  }
  byId('legend').replaceChildren(...rows);
}

export function swatch(terrain: Terrain): HTMLElement {
  const made = element('i', { className: `swatch ${terrain}` });
  made.style.backgroundColor = TERRAIN_COLOUR[terrain];
  return made;
}

function row(mark: HTMLElement, name: string, cost: string): HTMLElement {
  return element('li', {}, mark, element('span', {}, name), element('b', {}, cost));
}
