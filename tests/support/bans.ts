// The game's rules with one thing forbidden to the astronaut, on an unchanged map.
import { restricted } from '../../src/sim/puzzle/fixed-route-space.ts';
import { forecastWalkers } from '../../src/sim/puzzle/forecast.ts';
import { GameRules, type Trails } from '../../src/sim/puzzle/game-rules.ts';
import type { State } from '../../src/sim/puzzle/state.ts';
import { TimedSpace } from '../../src/sim/puzzle/timed-space.ts';
import { cleanAt } from '../../src/sim/shared/walk.ts';
import type { Fixture, Form } from '../../src/station/fixture.ts';
import type { Station } from '../../src/station/station.ts';

type Action = Form['action'];

interface Ban {
  step?(rules: GameRules, from: number, to: number): boolean;
  deed?(action: Action, state: State, rules: GameRules, fixture: Fixture): boolean;
  /** The Janitor crosses leaks without cleaning them. */
  scrubbing?: true;
}

const entering = (pattern: RegExp): Ban => ({
  step: ({ station }, _, to) => pattern.test(station.terrainOn(to)),
});
const doing = (banned: Action): Ban => ({ deed: (action) => action === banned });
const isRide = ({ station }: GameRules, from: number, to: number) =>
  station.deckOf(from) !== station.deckOf(to);

export const BANS = {
  drifting: { step: () => true },
  'the tubes': entering(/tube/),
  'the fans': entering(/fan/),
  'the pulsing radiation': entering(/Pulse/),
  'the debris tracks': { step: ({ hazards }, _, to) => hazards.isTrack(to) },
  'changing deck': { step: isRide },
  'the lifts': {
    step: (rules, from, to) => isRide(rules, from, to) && rules.station.terrainOn(to) === 'lift',
  },
  'the canisters': doing('breathe'),
  'plugging a cell in': doing('plug in'),
  'taking a cell back': doing('unplug'),
  'switching the power once crew are up': {
    deed: (action, { crew }) =>
      action.includes('plug') && crew.some(({ status }) => status !== 'asleep'),
  },
  'moving a plate': doing('lift plate'),
  'laying a plate': doing('lay plate'),
  'laying a second plate': { deed: (action, { locked }) => action === 'lay plate' && locked !== 0 },
  'lifting a second plate': {
    deed: (action, { locked }) => action === 'lift plate' && locked !== 0,
  },
  'moving a plate once crew are up': {
    deed: (action, { crew }) =>
      action.includes('plate') && crew.some(({ status }) => status !== 'asleep'),
  },
  'lifting a plate once crew are up': {
    deed: (action, { crew }) =>
      action === 'lift plate' && crew.some(({ status }) => status !== 'asleep'),
  },
  'waking someone who is doomed': {
    deed: (action, state, rules, { cell }) =>
      action === 'wake' &&
      forecastWalkers(rules, state).some(
        ({ fate }, i) => fate === 'dead' && state.crew[i].cell === cell,
      ),
  },
  'the Janitor’s scrubbing': { scrubbing: true },
} satisfies Record<string, Ban>;

export class BannedRules extends GameRules {
  constructor(
    station: Station,
    private readonly ban: Ban,
  ) {
    super(station);
  }

  override usableForm(fixture: Fixture, state: State) {
    const form = super.usableForm(fixture, state);
    return form && this.ban.deed?.(form.action, state, this, fixture) ? undefined : form;
  }

  override walkersAt(state: State, tick: number, trails?: Trails) {
    if (!this.ban.scrubbing) return super.walkersAt(state, tick, trails);
    const { crew } = super.walkersAt({ ...state, janitor: undefined }, tick, trails);
    const { janitor } = super.walkersAt({ ...state, crew: [] }, tick, trails);
    return { crew, janitor, scrubs: [] };
  }

  override spaceFor(state: State) {
    const ground = restricted(
      this.groundFor(this.powerOf(state)),
      (from, to) => !this.ban.step?.(this, from, to),
    );
    return new TimedSpace(ground, this.hazards, cleanAt(state.scrubs, state.tick));
  }
}
