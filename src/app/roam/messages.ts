import type { Bulkhead } from '../../sim/roam/bulkheads.ts';
import { ASTRONAUT } from '../../sim/roam/walker.ts';
import type { Obstacle, World } from '../../sim/roam/world.ts';
import { TICKS_PER_COST } from '../../station/ticks.ts';
import { whySolid } from '../../ui/unreachable-text.ts';
import { roomHolds } from '../../station/room.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import { formatCost } from '../../ui/dom.ts';
import type { Label } from '../../ui/hud/preview-label.ts';
import { roomAt } from '../../ui/roam/room-at.ts';
import type { PreviewedRoute } from './route-preview.ts';

export function instructionsFor({ alarm }: World): string {
  if (!alarm)
    return 'Reach each distress call in time. One click or tap goes, or seals a bulkhead.';
  return alarm.ended === undefined
    ? 'The crew make for the pods. Open any bulkhead that cuts them off.'
    : 'Press All clear to send the crew back to work.';
}

/** Why a route stops short of its goal. */
export function whyShort(station: RoamStation, goal: number, route: Iterable<number>): string {
  const terrain = station.terrainOn(goal);
  const solid = whySolid(terrain);
  if (solid) return solid;
  if (terrain === 'door' && station.shut.has(goal)) return 'That bulkhead is shut';
  const room = roomAt(station, goal);
  if (!room) return 'That place is sealed off';
  const isEntered = [...route].some((cell) => {
    const { x, y } = station.centreOf(cell);
    return roomHolds(room, x, y);
  });
  return `${isEntered ? 'That part of ' : ''}${room.name} is sealed off`;
}

/** `pointed` is the cell that the label stands by: the goal, or the near end of a shaft to it. */
export function routeLabel(
  station: RoamStation,
  { goal, plan }: PreviewedRoute,
  pointed: number,
): Pick<Label, 'text' | 'warning'> {
  if (!plan.arrives) {
    const route = plan.route.map(({ cell }) => cell);
    return { text: '', warning: whyShort(station, goal, route) };
  }
  const { air } = plan.route[plan.route.length - 1];
  const link = station.grid.links.at(pointed).at(0);
  const shaft =
    link && `${pointed === goal ? 'Leads' : 'Ride'} to deck ${station.deckOf(link.farEnd) + 1}`;
  const price = air > 0 && `Cost ${formatCost(air / TICKS_PER_COST)}`;
  return { text: [shaft, price].filter(Boolean).join(' · ') };
}

/** The label that says what a click on a bulkhead will do. */
export function bulkheadLabel({ isSealed, fault }: Bulkhead): Pick<Label, 'text' | 'warning'> {
  if (isSealed) return { text: 'Open this bulkhead' };
  const warning = fault === undefined ? undefined : 'Faulty: it shuts by itself now and then';
  return { text: 'Seal this bulkhead', warning };
}

/** Names the first obstacle to an edit, and places it as the Nav console does. */
export function whoIsInTheWay(station: RoamStation, obstacles: readonly Obstacle[]): string {
  const [first] = obstacles;
  const { x, y, deck } = station.grid.position(first.cell);
  const room = roomAt(station, first.cell);
  const place = [
    `at ${x},${y}`,
    room && `in ${room.name}`,
    station.decks > 1 && `on deck ${deck + 1}`,
  ];
  // A walker in mid-step is on two cells.
  const units = obstacles.flatMap((each) => (each.kind === 'walker' ? each.unit : []));
  const others = new Set(units).size - Number(first.kind === 'walker');
  const more = others > 0 ? ` ${others} more ${others > 1 ? 'are' : 'is'} in the way.` : '';
  return `That would wall in ${nameOf(first)}, ${place.filter(Boolean).join(' ')}.${more}`;
}

function nameOf(obstacle: Obstacle): string {
  if (obstacle.kind !== 'walker')
    return obstacle.kind === 'debris' ? 'debris' : `a ${obstacle.kind}`;
  return obstacle.unit === ASTRONAUT ? 'the astronaut' : `Crew ${obstacle.unit}`;
}
