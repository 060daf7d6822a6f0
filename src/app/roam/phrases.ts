import type { Bulkhead } from '../../sim/roam/bulkheads.ts';
import { ASTRONAUT } from '../../sim/roam/walker.ts';
import type { Obstacle } from '../../sim/roam/world.ts';
import { TICKS_PER_COST } from '../../navigation/ticks.ts';
import type { Sprawl } from '../../station/sprawl.ts';
import { formatCost } from '../../ui/dom.ts';
import type { Label } from '../../ui/hud/label.ts';
import { roomAt } from '../../ui/roam/whereabouts.ts';
import type { Preview } from './scout.ts';

export const LESSON =
  'Reach each distress call in time. One click or tap goes, or seals a bulkhead.';

export function whySealed(station: Sprawl, goal: number): string {
  return `${roomAt(station, goal)?.name ?? 'That place'} is sealed off`;
}

export function wordsFor(
  station: Sprawl,
  { goal, plan }: Preview,
): Pick<Label, 'text' | 'warning'> {
  if (!plan.arrives) return { text: '', warning: whySealed(station, goal) };
  const { air } = plan.route[plan.route.length - 1];
  const decks = station.grid.links.at(goal).map(({ farEnd }) => station.deckOf(farEnd) + 1);
  const shaft = decks.length > 0 && `Leads to deck ${decks.join(' and ')}`;
  const price = air > 0 && `Cost ${formatCost(air / TICKS_PER_COST)}`;
  return { text: [shaft, price].filter(Boolean).join(' · ') };
}

export function deedOn({ isSealed, fault }: Bulkhead): Pick<Label, 'text' | 'warning'> {
  if (isSealed) return { text: 'Open this bulkhead' };
  const warning = fault === undefined ? undefined : 'Faulty: it shuts by itself now and then';
  return { text: 'Seal this bulkhead', warning };
}

/** Names the first obstacle to an edit, and places it as the Nav console does. */
export function whoIsInTheWay(station: Sprawl, obstacles: readonly Obstacle[]): string {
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
