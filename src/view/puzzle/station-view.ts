import type { Moment } from '../../sim/puzzle/moment.ts';
import type { Station } from '../../station/station.ts';
import type { JanitorMood } from '../art/sprites/janitor.ts';
import { ambient } from '../shared/motion/reduced-motion.ts';
import { JanitorView } from '../shared/janitor-view.ts';
import type { Stage } from '../shared/stage.ts';
import { DebrisView, layTracks } from './debris-view.ts';
import { DeckLabel } from './deck-labels.ts';
import { FixtureView } from './fixture-view.ts';
import type { AnimatedView } from './animated-view.ts';
import { CrewView } from './crew-view.ts';
import { PodView } from './pod-view.ts';
import { RoomSigns } from './room-signs.ts';
import { ShaftView } from './shaft-view.ts';
import { TerrainView } from './terrain-view.ts';

/** Everything in a station that changes, but for the astronaut. It lasts until the stage is cleared. */
export class StationView {
  private readonly parts: AnimatedView[];
  private readonly pod: PodView | undefined;
  private readonly janitor: JanitorView | undefined;
  private age = 0;
  private clock = 0;
  private hasLaunched = false;

  constructor(
    stage: Stage,
    private readonly station: Station,
  ) {
    const sleepers = station.fixtures.filter(({ kind }) => kind === 'sleeper');
    this.parts = [
      new TerrainView(stage.stationLayer, station),
      new RoomSigns(stage.stationLayer, station),
      ...station.shafts.map((shaft) => new ShaftView(stage.stationLayer, station, shaft)),
      ...station.debris.map((debris, i) => new DebrisView(stage, station, debris, i)),
      ...sleepers.map((_, i) => new CrewView(stage.actorLayer, i, station.level.crew[i])),
    ];
    for (const fixture of station.fixtures) {
      if (fixture.kind === 'pod')
        this.parts.push((this.pod = new PodView(stage, station, fixture.cell)));
      else this.parts.push(new FixtureView(stage, station, fixture, fixture.kind));
    }
    if (station.janitor !== undefined) this.janitor = new JanitorView(stage.actorLayer);
    layTracks(stage, station);
    for (let deck = 0; station.decks > 1 && deck < station.decks; deck++)
      this.parts.push(new DeckLabel(stage.stationLayer, station, deck));
  }

  /** Draws everything as it is at a moment. `seconds` is the real time since the last call. */
  show(moment: Moment, seconds: number): void {
    this.age += seconds;
    const isRewound = moment.clock < this.clock;
    this.clock = moment.clock;
    if (isRewound) this.hasLaunched = false;
    for (const [index, part] of this.parts.entries())
      part.show({ ...moment, seconds, age: ambient(this.age, index), isRewound });
    if (moment.janitor) this.janitor?.show(moment.janitor, seconds, this.janitorMood(moment));
  }

  /** Plays out over the next calls of `show`. It ends when the pod is gone, or an undo puts it back. */
  async launch(): Promise<void> {
    this.hasLaunched = true;
    await this.pod?.launch();
  }

  private janitorMood({ janitor, clean }: Moment): JanitorMood {
    if (this.hasLaunched) return 'glum';
    const { x, y, status } = janitor!;
    return status === 'aboard' || clean.has(this.station.cellAt(x, y)!) ? 'pleased' : 'keen';
  }
}
