import type { GameRules } from '../../sim/puzzle/game-rules.ts';
import type { State } from '../../sim/puzzle/state.ts';
import { formOf } from '../../station/fixture.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { sentences } from '../../ui/access/screen-reader.ts';
import { formatAir } from '../../ui/dom.ts';
import { nameOf } from './messages.ts';

/** What a player who could see a cell would know of it. */
export function describeCell(rules: GameRules, state: State, cell: number): string {
  const { station } = rules;
  const fixture = station.fixtureOn(cell);
  const thing =
    (fixture && formOf(fixture, state.stock)?.name) ?? TERRAIN[station.terrainOn(cell)].name;
  return [thing, whereIs(rules, state, cell)].filter(Boolean).join(', ');
}

/** What a move has done, for a player who cannot watch it. */
export function outcomeOf(rules: GameRules, from: State, to: State): string {
  const { station } = rules;
  const place = whereIs(rules, to, to.cell);
  return sentences(
    to.cell !== from.cell && place ? `You are in ${place}` : undefined,
    to.air - from.air + to.used - from.used > 0 && 'You took a canister',
    to.carrying && !from.carrying && 'You carry a power cell',
    ...lightsChanged(station, rules.powerOf(from), rules.powerOf(to)),
    ...to.crew.map(
      ({ status }, i) => status !== from.crew[i].status && `${nameOf(station, i)} is ${status}`,
    ),
    to.air < Infinity && `${formatAir(to.air)} air left`,
  );
}

function whereIs(rules: GameRules, state: State, cell: number): string {
  const { station } = rules;
  const room = station.wiring.roomAt(cell);
  const isDark = station.wiring.isDark(room, rules.powerOf(state));
  const deck = station.decks > 1 && `deck ${station.deckOf(cell) + 1}`;
  return [room && (isDark ? `dark ${room.name}` : room.name), deck].filter(Boolean).join(', ');
}

function lightsChanged({ rooms, wiring }: Station, before: number, after: number): string[] {
  return rooms
    .filter((room) => wiring.isDark(room, before) !== wiring.isDark(room, after))
    .map((room) => `${room.name} ${wiring.isDark(room, after) ? 'has lost' : 'has'} power`);
}
