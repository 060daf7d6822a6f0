import type { FailureReport } from '../../navigation/failures/failure-report.ts';
import { Pathfinder } from '../../pathfinding/index.ts';
import { holds, widened } from '../../view/art/tile-area.ts';
import { shownBy, type ConsoleHost, type ShownMap } from '../console/console-host.ts';
import type { EditHistory } from '../console/edit-history.ts';
import { LAYERS, priced, type LabMap } from './maps/lab-map.ts';
import { fourNodes, randomWeights, tenByTen } from './maps/examples.ts';
import { failureMap } from './maps/failure-map.ts';
import { build, type Query } from './maps/map-data.ts';
import { stationMap } from './maps/station-map.ts';
import { withStill } from './maps/roam-snapshot.ts';
import { memo } from './memo.ts';
import {
  DEFAULT_SETUP,
  type MapQuery,
  type LabSetup,
  type Shared,
  type Still,
} from './lab-setup.ts';

/** The most that a goal of the lab's own choosing costs to reach. */
const NEARBY = 10;
/** About how many tiles at the stage's edge the HUD covers. */
const UNDER_HUD = 5;

/** The query that every tab is about. What follows from the set-up is worked out when first asked for. */
export class LabState {
  readonly setup: LabSetup = { ...DEFAULT_SETUP };
  /** The cell under the pointer, or the last one tapped. */
  inspected: number | undefined;
  failure: LabMap | undefined;
  /** The queries of the maps that are not on the bench. */
  private readonly setAside = new Map<LabSetup['map'], MapQuery>();
  private hasQuery = false;
  private stills = 0;
  /** The sender's still, from a link. It holds until the next still or edit. */
  private linked: { readonly still: Still; readonly revision: number } | undefined;
  private trip: { readonly start: number; readonly goal: number } | undefined;

  readonly board = memo(
    () => {
      const { host, setup } = this;
      // Free roam's doors never rest, so there a still is taken only on demand or after an edit.
      const live = host.liveLayers
        ? [this.history.revision]
        : [host.grid, host.grid.journal.revision];
      return [setup.map, setup.seed, this.failure, this.stills, ...live];
    },
    () => this.lay(),
  );

  readonly data = memo(
    () => [this.board(), ...this.switches],
    () => priced(this.board(), this.setup),
  );

  readonly map = memo(
    () => [this.data()],
    () => build(this.data()),
  );

  readonly finder = memo(
    () => [this.map()],
    () => new Pathfinder(this.map()),
  );

  readonly query = memo(
    () => [this.data(), this.setup.start, this.setup.goal, this.setup.turnPenalty],
    (): Query => {
      const { start, goal, turnPenalty } = this.setup;
      const data = this.data();
      return { data, start, goal, turnPenalty: 'edges' in data ? 0 : turnPenalty };
    },
  );

  constructor(
    readonly host: ConsoleHost,
    readonly history: EditHistory,
  ) {}

  get switches(): boolean[] {
    const { setup } = this;
    return [setup.diagonals, setup.terrain, ...LAYERS.map((layer) => setup[layer])];
  }

  get stationQuery(): MapQuery | undefined {
    return this.setAside.get('station');
  }

  /** The set-up as the station has it, whichever map is on the bench. */
  get stationSetup(): LabSetup {
    return { ...this.setup, ...this.stationQuery };
  }

  get shown(): ShownMap {
    return this.board().layout ?? shownBy(this.host);
  }

  /** Notes the astronaut's way to the console's target, which is the station's first query. */
  watchTrip(): void {
    const { survey, target } = this.host;
    if (survey && target !== undefined)
      this.trip = { start: survey.plan.route[0].cell, goal: target };
  }

  retake(): void {
    this.stills++;
    this.linked = undefined;
  }

  /** Gives the station its first query, unless it has one. */
  ensureQuery(): void {
    if (!this.hasQuery) this.followPaint();
  }

  /** Makes the astronaut's way to Paint's target the station's query. */
  followPaint(): void {
    this.hasQuery = true;
    this.retake();
    const { start, goal } = this.board();
    Object.assign(this.setup, { start, goal, via: undefined, step: undefined });
    this.bringGoalIntoView();
  }

  /** Puts a map on the bench, with its query as it was left. An example chosen again starts afresh. */
  choose(map: LabSetup['map']): void {
    const { setAside, setup } = this;
    this.ensureQuery();
    if (map === 'station' && setup.map === map) return;
    if (setup.map !== map) setAside.set(setup.map, mapQueryOf(setup));
    const kept = setAside.get(map);
    setAside.delete(map);
    setup.map = map;
    this.inspected = undefined;
    this.retake();
    Object.assign(setup, mapQueryOf(kept ?? this.firstQuery()));
    if (map === 'station' && !kept) this.bringGoalIntoView();
  }

  chooseFailure(incident: FailureReport): void {
    this.failure = failureMap(incident);
    this.setAside.delete('failure');
    this.choose('failure');
  }

  /** Takes a link's queries and still in place of its own. */
  adopt({ setup, stationQuery, still }: Shared): void {
    Object.assign(this.setup, setup, mapQueryOf(setup));
    this.setAside.clear();
    if (stationQuery && setup.map !== 'station')
      this.setAside.set('station', mapQueryOf(stationQuery));
    this.hasQuery = true;
    this.inspected = undefined;
    this.retake();
    this.linked = still && { still, revision: this.history.revision };
  }

  private firstQuery(): MapQuery {
    const { map } = this.setup;
    const { start, goal, ground } = this.board();
    return {
      ...DEFAULT_SETUP,
      start,
      goal,
      diagonals: 'edges' in ground || ground.diagonals,
      step: map === 'station' || map === 'failure' ? undefined : 0,
      filter: map === 'failure',
    };
  }

  /** On a large station the console's target may be far off the stage, and it may be the start itself. */
  private bringGoalIntoView(): void {
    const { host, setup, shown } = this;
    const view = widened(host.stage.viewport.visible, -UNDER_HUD);
    const isInView = (cell: number): boolean => !host.deck || holds(view, shown.centreOf(cell));
    if (setup.goal !== setup.start && isInView(setup.goal)) return;
    const near = this.finder().field(setup.start, { budget: NEARBY }).cells();
    setup.goal = near.findLast(isInView) ?? setup.goal;
  }

  private lay(): LabMap {
    const { host, setup } = this;
    if (setup.map === 'grid') return tenByTen();
    if (setup.map === 'weights') return randomWeights(setup.seed);
    if (setup.map === 'graph') return fourNodes();
    if (setup.map === 'failure') return this.failure!;
    const goal = this.trip?.goal ?? host.firstTarget();
    const board = stationMap(host, host.grid, this.trip?.start ?? goal, goal);
    const isLinked = host.liveLayers && this.linked?.revision === this.history.revision;
    return isLinked ? withStill(board, host.station, this.linked!.still) : board;
  }
}

/** Every key is there, so that assigning it also clears `via` and `step`. */
function mapQueryOf(query: MapQuery): MapQuery {
  const { start, goal, via, step, diagonals, turnPenalty, terrain, radiation, filter } = query;
  return { start, goal, via, step, diagonals, turnPenalty, terrain, radiation, filter };
}
