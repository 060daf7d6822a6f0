import type { Moment } from '../../sim/moment.ts';
import type { Station } from '../../station/station.ts';
import { idle } from '../motion/calm.ts';
import type { Stage } from '../stage.ts';
import { DebrisLife, layTracks } from './debris-life.ts';
import { DeckLabel } from './deck-labels.ts';
import { FixtureLife } from './fixture-life.ts';
import type { Living } from './living.ts';
import { MateLife } from './mate-life.ts';
import { Pod } from './pod.ts';
import { RoomSigns } from './room-signs.ts';
import { ShaftLife } from './shafts.ts';
import { TileLife } from './tile-life.ts';

/** Everything in a station that changes, but for the astronaut. It lasts until the stage is cleared. */
export class StationLife {
  private readonly parts: Living[];
  private readonly pod: Pod | undefined;
  private age = 0;
  private clock = 0;

  constructor(stage: Stage, station: Station) {
    const sleepers = station.fixtures.filter(({ kind }) => kind === 'sleeper');
    this.parts = [
      new TileLife(stage.fittings, station),
      new RoomSigns(stage.fittings, station),
      ...station.shafts.map((shaft) => new ShaftLife(stage.fittings, station, shaft)),
      ...station.debris.map((debris, i) => new DebrisLife(stage, station, debris, i)),
      ...sleepers.map((_, i) => new MateLife(stage.deck, i)),
    ];
    for (const fixture of station.fixtures) {
      if (fixture.kind === 'pod')
        this.parts.push((this.pod = new Pod(stage, station, fixture.cell)));
      else this.parts.push(new FixtureLife(stage, station, fixture, fixture.kind));
    }
    layTracks(stage, station);
    for (let deck = 0; station.decks > 1 && deck < station.decks; deck++)
      this.parts.push(new DeckLabel(stage.fittings, station, deck));
  }

  /** Eases everything toward a moment. `seconds` is the real time since the last call. */
  show(moment: Moment, seconds: number): void {
    this.age += seconds;
    const beat = { ...moment, seconds, age: idle(this.age), isRewound: moment.clock < this.clock };
    this.clock = moment.clock;
    for (const part of this.parts) part.show(beat);
  }

  /** Plays out over the next calls of `show`. It ends when the pod is gone, or an undo puts it back. */
  async launch(): Promise<void> {
    await this.pod?.launch();
  }
}
