import type { FailureReport } from '../../../navigation/failures/failure-report.ts';
import { TERRAINS } from '../../../station/terrain.ts';
import { TileMap } from '../../../station/tile-map.ts';
import { distance } from '../../../view/shared/motion/speed-profile.ts';
import type { LabMap } from './lab-map.ts';

const DOOR = TERRAINS.indexOf('door');

/** The map and request of a failure report. Of several goals, it takes the nearest. */
export function failureMap({ map, radiation: hot, request, status }: FailureReport): LabMap {
  const { width, height, decks, costs, kinds, links } = map;
  const { start, goals, avoid, unit } = request;
  const layout = new TileMap(width, height, decks, kinds);
  const radiation = new Float32Array(costs.length);
  hot.cells.forEach((cell, i) => (radiation[cell] += hot.extras[i]));
  const filter = new Float32Array(costs.length);
  const shutDoors: number[] = [];
  kinds.forEach((kind, cell) => {
    if (avoid.includes(kind)) filter[cell] = Infinity;
    if (kind === DOOR && costs[cell] === Infinity) shutDoors.push(cell);
  });
  const away = (cell: number): number => distance(layout.centreOf(start), layout.centreOf(cell));
  const goal = goals.reduce((a, b) => (away(b) < away(a) ? b : a), goals[0] ?? start);
  const choice = goals.length > 1 ? ` This is the nearest of its ${goals.length} goals.` : '';
  return {
    ground: {
      width,
      height,
      decks,
      diagonals: true,
      costs: new Float64Array(costs),
      fans: [],
      links,
    },
    layers: { radiation, filter },
    terrain: kinds,
    shutDoors,
    deadLifts: [],
    layout,
    start,
    goal,
    note: `The map as it was when unit ${unit}’s request came back ${status}.${choice}`,
  };
}
