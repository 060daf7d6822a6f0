import { AIR_PER_DOSE } from '../../sim/shared/hazards.ts';
import type { FixtureKind } from '../../station/fixture.ts';
import type { Station } from '../../station/station.ts';
import {
  DARKNESS,
  GROUNDS,
  PLATE_COST,
  RIDE_COST,
  TERRAIN,
  TERRAINS,
  type Terrain,
} from '../../station/terrain.ts';
import { TERRAIN_COLOUR } from '../../view/art/palette.ts';
import { DRAG_PLATE, MOUNT } from '../../view/art/sprites/fixtures.ts';
import { PIECE_ART } from '../../view/art/sprites/pieces.ts';
import type { Sprite } from '../../view/art/sprites/sprite.ts';
import { portrait } from '../art-canvas.ts';
import { byId, element, formatCost } from '../dom.ts';

export type LegendEntry = readonly [mark: HTMLElement, name: string, meaning: string];

/** Lists what things cost, but only those that this station has. */
export function showLegend(station: Station): void {
  const has = (terrain: Terrain): boolean => station.terrain.includes(TERRAINS.indexOf(terrain));
  const entries = GROUNDS.filter(has).map((terrain): LegendEntry => {
    return [swatch(terrain), TERRAIN[terrain].name, `×${formatCost(station.terrainCost(terrain))}`];
  });
  const own = station.level.costs?.map(({ cost }) => cost) ?? [];
  if (own.length > 0) {
    const range = new Set([Math.min(...own), Math.max(...own)].map(formatCost));
    entries.push([mark('own-cost'), 'Hatched', `×${[...range].join(' to ')}`]);
  }
  for (const kind of (['ladder', 'lift'] as const).filter(has)) {
    entries.push([mark(kind), TERRAIN[kind].name, `${RIDE_COST[kind]} air per deck`]);
  }
  if (station.hasFans) entries.push([mark('fan'), 'Fan', 'one-way']);
  if (TERRAINS.some((terrain) => TERRAIN[terrain].hot && has(terrain))) {
    const effect = station.level.pieces
      ? '×1, kills crew until the Janitor cleans it'
      : `×${1 + AIR_PER_DOSE} air (not time) in and out, kills crew`;
    entries.push([mark('leak'), 'Radiation', effect]);
  }
  if (has('earlyPulse') || has('latePulse'))
    entries.push([mark('pulse'), 'Pulse', 'safe while dim']);
  fillLegend([...entries, ...rulesOf(station)]);
}

export function fillLegend(entries: readonly LegendEntry[]): void {
  const rows = entries.map(([mark, name, meaning]) =>
    element('li', {}, mark, element('span', {}, name), element('b', {}, meaning)),
  );
  byId('legend').replaceChildren(...rows);
}

/** The entries for what only a level has. */
function rulesOf(station: Station): LegendEntry[] {
  const { rooms, wiring, debris, level, fixtures } = station;
  const entries: LegendEntry[] = [];
  const has = (wanted: FixtureKind): boolean => fixtures.some(({ kind }) => kind === wanted);
  if (level.pieces?.crates) entries.push([spriteMark(PIECE_ART.crate), 'Crate', 'a wall']);
  if (level.pieces?.plates || has('mount'))
    entries.push([spriteMark(DRAG_PLATE), 'Drag plate', `×${PLATE_COST}`]);
  if (has('mount') && !level.pieces) entries.push([spriteMark(MOUNT), 'Mount', '']);
  if (rooms.some((room) => wiring.isDark(room, 0)))
    entries.push([mark('dark'), 'Dark room', `×${DARKNESS}`]);
  if (debris.length > 0)
    entries.push([mark('track'), 'Debris', `no stopping; laps in ${level.period}`]);
  if (has('sleeper')) entries.push([mark('crew'), 'Crew’s route', '']);
  if (has('sleeper') && station.terrain.includes(TERRAINS.indexOf('leak')))
    entries.push([mark('safe-way'), 'Safe way', '']);
  if (station.janitor !== undefined) {
    const pace = level.janitorPace ?? 1;
    entries.push([
      mark('janitor'),
      'Janitor’s route',
      pace === 1 ? '' : `×${formatCost(pace)} time`,
    ]);
  }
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

export function spriteMark(sprite: Sprite): HTMLElement {
  return portrait('swatch sprite', sprite, 48);
}

export function mark(kind: string): HTMLElement {
  return element('i', { className: `swatch ${kind}` });
}
