import type { Point } from '../../pathfinding/index.ts';
import { forecastWalkers, type WalkerForecast } from '../../sim/puzzle/forecast.ts';
import type { Leg } from '../../sim/puzzle/leg.ts';
import type { Moment } from '../../sim/puzzle/moment.ts';
import type { Simulation } from '../../sim/puzzle/simulation.ts';
import { everyWalker, type State } from '../../sim/puzzle/state.ts';
import type { Waypoint } from '../../sim/shared/walk.ts';
import { MapTags, type MapTag } from '../../ui/hud/map-tags.ts';
import { doomTags, scrubTags, timeUntil, type Doomed } from '../../ui/hud/route-tags.ts';
import type { Viewport } from '../../view/camera/viewport.ts';
import type { RouteMarks } from '../../view/shared/route-marks.ts';
import { doomOf } from './walker-messages.ts';

/** How everyone fares from one state on. It takes searches, so it is kept from frame to frame. */
interface Forecast {
  readonly state: State;
  readonly forecasts: readonly WalkerForecast[];
  readonly dooms: readonly ReturnType<typeof doomOf>[];
  readonly scrubs: readonly Waypoint[];
}

/** Draws where the crew and the Janitor walk during a leg, and afterwards at the prices that it leaves. */
export class WalkerOverlay {
  private readonly tags: MapTags;
  /** The things on the map that a tag should not hide. */
  private readonly landmarks: readonly Point[];
  private forecast: Forecast | undefined;

  constructor(
    private readonly viewport: Viewport,
    private readonly sim: Simulation,
    private readonly marks: RouteMarks,
  ) {
    const { station } = sim;
    const fans = station.gridFor(station.powerBits).oneWayCells.keys();
    const shaftEnds = station.shafts.flatMap(({ top, bottom }) => [top, bottom]);
    const cells = [...station.fixtures.map(({ cell }) => cell), ...fans, ...shaftEnds];
    this.landmarks = cells.map((cell) => station.centreOf(cell));
    this.tags = new MapTags(viewport, station);
  }

  /** An edit makes a forecast wrong even for the same state. */
  forget(): void {
    this.forecast = undefined;
  }

  show(now: Moment, leg: Leg | undefined, speech: readonly MapTag[], astronaut: Point): void {
    const { marks, viewport } = this;
    const { station } = this.sim;
    const { state, forecasts, dooms, scrubs } = this.forecastFrom(leg?.to ?? this.sim.state);
    const trails = everyWalker(state).map((walker, i) =>
      [...(leg?.trails[i] ?? [walker]), ...forecasts[i].trail].filter(
        ({ tick }) => tick > now.clock,
      ),
    );
    const paths = trails.map((trail, i): Point[] => [
      now.crew.at(i) ?? now.janitor!,
      ...trail.map(({ cell }) => station.centreOf(cell)),
    ]);
    const tags: MapTag[] = [];
    const arrivalTag = (i: number, kind: MapTag['kind']): void => {
      const end = trails[i].at(-1);
      if (end && forecasts[i].fate === 'aboard')
        tags.push({ at: paths[i][0], kind, text: `pod in ${timeUntil(end.tick, now.clock)}` });
    };

    const hasRace = state.janitor !== undefined && !(state.launched && now.clock >= state.tick);
    if (hasRace) {
      marks.janitorRoute(paths.at(-1)!, 1);
      arrivalTag(state.crew.length, 'janitor');
    }
    const doomed: Doomed[] = [];
    state.crew.forEach(({ status }, i) => {
      const [path, doom] = [paths[i], dooms[i]];
      const end = path.at(-1)!;
      if (forecasts[i].fate === 'awake' && status === 'awake')
        marks.pause(viewport.beside(end, 0.55, -0.65), 'crew');
      if (path.length === 1) return;
      if (doom) marks.safeWay(doom.safeRoute.map((cell) => station.centreOf(cell)));
      if (doom) doomed.push({ ...doom, at: path[0], end });
      marks.crewRoute(path, i, status === 'asleep' ? 0.7 : 1, forecasts[i].fate === 'dead');
      if (hasRace && status !== 'asleep') arrivalTag(i, 'crew');
    });

    const crewCells = state.crew.flatMap((_, i) => [
      ...trails[i].map(({ cell }) => cell),
      ...(dooms[i]?.safeRoute ?? []),
    ]);
    this.tags.show(
      [
        ...speech,
        ...tags,
        ...doomTags(doomed),
        ...scrubTags(station, scrubs, crewCells, now.clock),
      ],
      [astronaut, ...this.landmarks],
      paths.flat(),
    );
  }

  private forecastFrom(state: State): Forecast {
    if (this.forecast?.state === state) return this.forecast;
    const { rules } = this.sim;
    const forecasts = forecastWalkers(rules, state);
    const dooms = state.crew.map((_, i) => doomOf(rules, state, i, forecasts[i]));
    return (this.forecast = { state, forecasts, dooms, scrubs: rules.scrubsAhead(state) });
  }
}
