import type { Simulation } from '../../sim/puzzle/simulation.ts';
import { isOver, type State } from '../../sim/puzzle/state.ts';
import { announce, announceOnceSettled, sentences } from '../../ui/access/screen-reader.ts';
import type { FlightTween } from '../../view/puzzle/flight-tween.ts';
import type { GameRules } from '../../sim/puzzle/game-rules.ts';
import { formOf, ITEM_NAMES } from '../../station/fixture.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { formatAir } from '../../ui/dom.ts';
import { warningFor } from './messages.ts';
import { nameOf, spokenForecast } from './walker-messages.ts';
import type { MovePreview } from './move-preview.ts';

/** Tells a screen reader what the picture shows: each preview, and how each move turns out. */
export class PuzzleNarrator {
  private lastAnnounced: State;

  constructor(
    private readonly sim: Simulation,
    private readonly flightTween: FlightTween,
  ) {
    const { rules, state, station } = sim;
    this.lastAnnounced = state;
    announce(
      `${station.level.name}. ${outcomeOf(rules, state, state)} ${sentences(...spokenForecast(rules, state))}`.trim(),
    );
  }

  /** Call on every frame. */
  tell(preview: MovePreview | undefined, underCursor: number | undefined): void {
    const { flightTween, sim } = this;
    announceOnceSettled(flightTween.moving ? '' : this.describe(preview, underCursor));
    if (flightTween.moving || sim.state === this.lastAnnounced) return;
    const outcome = this.describeChanges();
    // A win has its dialog, and a loss its alert.
    if (!isOver(sim.state)) announce(outcome);
  }

  undone(): void {
    announce(`Undone. ${this.describeChanges()}`);
  }

  /** Describes what has changed since the last announcement, and marks it as announced. */
  private describeChanges(): string {
    const { legs, planner, rules, state } = this.sim;
    const outcome = outcomeOf(rules, this.lastAnnounced, state);
    const leg = legs.at(-1);
    this.lastAnnounced = state;
    return `${outcome} ${sentences(leg && warningFor(planner, leg), ...spokenForecast(rules, state))}`.trim();
  }

  private describe(preview: MovePreview | undefined, underCursor: number | undefined): string {
    const { sim } = this;
    const { plan, words, spokenText } = preview ?? {};
    const move = underCursor ?? plan?.move;
    // The last outcome has said where the astronaut is.
    if (move === undefined || (move === sim.state.cell && (move !== plan?.move || !words?.text)))
      return '';
    const cellDescription = move !== 'wait' && describeCell(sim.rules, sim.state, move);
    // Over a wall, the route on show is a hint's or the Nav console's.
    if (move !== plan?.move) return sentences(cellDescription);
    return sentences(cellDescription, spokenText, words?.note, words?.warning);
  }
}

/** What a player who could see a cell would know of it. */
export function describeCell(rules: GameRules, state: State, cell: number): string {
  const { station } = rules;
  const fixture = station.fixtureOn(cell);
  const thing =
    (fixture && formOf(fixture, state.stock)?.name) ?? TERRAIN[station.terrainOn(cell)].name;
  return [thing, placeName(rules, state, cell)].filter(Boolean).join(', ');
}

/** What a move has done, for a player who cannot watch it. */
export function outcomeOf(rules: GameRules, from: State, to: State): string {
  const { station } = rules;
  const place = placeName(rules, to, to.cell);
  const before = statusesOf(from);
  return sentences(
    to.cell !== from.cell && place ? `You are in ${place}` : undefined,
    to.air - from.air + to.used - from.used > 0 && 'You took a canister',
    to.carrying && !from.carrying && `You carry a ${ITEM_NAMES[to.carrying]}`,
    to.locked > from.locked && 'The plate is bolted down',
    ...lightsChanged(station, rules.powerOf(from), rules.powerOf(to)),
    ...statusesOf(to).map(
      (status, i) => status !== before[i] && `${nameOf(station, i)} is ${status}`,
    ),
    to.air < Infinity && `${formatAir(to.air)} air left`,
  );
}

/** A state already holds the end of each step that is under way, which the player has not yet seen. */
function statusesOf({ crew, tick }: State): string[] {
  return crew.map((member) =>
    member.tick > tick && member.status !== 'asleep' ? 'awake' : member.status,
  );
}

function placeName(rules: GameRules, state: State, cell: number): string {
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
