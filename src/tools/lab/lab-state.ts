import type { FailureReport } from '../../navigation/failures/failure-report.ts';
import { Pathfinder } from '../../pathfinding/index.ts';
import { holds, widened } from '../../view/art/tile-area.ts';
import { shownBy, type ConsoleHost, type ShownMap } from '../console/console-host.ts';
import type { EditHistory } from '../console/console-edit-history.ts';
import { LAYERS, withSwitchesApplied, type LabMap } from './maps/lab-map.ts';
import { FOUR_NODES, withoutNode } from './maps/edited-graph.ts';
import { randomWeights, smallGraph, tenByTen } from './maps/examples.ts';
import { failureMap } from './maps/failure-map.ts';
import { build, type GraphData, type Query } from './maps/map-data.ts';
import { stationMap } from './maps/station-map.ts';
import { withSnapshot } from './maps/roam-snapshot.ts';
import { memo } from './memo.ts';
import {
  DEFAULT_SETUP,
  type MapQuery,
  type LabSetup,
  type LabLink,
  type RoamSnapshot,
} from './lab-setup.ts';

/** When the lab picks a goal itself, the goal costs at most this much to reach. */
const MAX_DEFAULT_GOAL_COST = 10;
/** About how many tiles at the stage's edge the HUD covers. */
const HUD_MARGIN_TILES = 5;

/**
 * The map, query and switches that the lab's tabs share. Derived values are computed on first use
 * and cached.
 */
export class LabState {
  readonly setup: LabSetup = { ...DEFAULT_SETUP };
  /** The cell under the pointer, or the last one tapped. */
  inspected: number | undefined;
  failure: LabMap | undefined;
  graph = FOUR_NODES;
  /** The queries of the maps that are not selected, kept for when they are chosen again. */
  private readonly otherQueries = new Map<LabSetup['map'], MapQuery>();
  private hasQuery = false;
  private snapshotCount = 0;
  /** The snapshot that came with a link. It is used until the next snapshot or edit. */
  private linked: { readonly still: RoamSnapshot; readonly revision: number } | undefined;
  private trip: { readonly start: number; readonly goal: number } | undefined;

  readonly labMap = memo(
    () => {
      const { host, setup } = this;
      // Free roam's doors change all the time, so there a snapshot is taken only on demand or after
      // an edit.
      const live = host.liveLayers
        ? [this.history.revision]
        : [host.grid, host.grid.editLog.revision];
      return [setup.map, setup.seed, this.failure, this.graph, this.snapshotCount, ...live];
    },
    () => this.createLabMap(),
  );

  readonly data = memo(
    () => [this.labMap(), ...this.switches],
    () => withSwitchesApplied(this.labMap(), this.setup),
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
    return this.otherQueries.get('station');
  }

  /** The set-up with the station's query, whichever map is selected. */
  get stationSetup(): LabSetup {
    return { ...this.setup, ...this.stationQuery };
  }

  get shown(): ShownMap {
    return this.labMap().layout ?? shownBy(this.host);
  }

  /**
   * Records the astronaut's cell and the console's target, which become the station's first query.
   */
  watchTrip(): void {
    const { shownSearch, target } = this.host;
    if (shownSearch && target !== undefined)
      this.trip = { start: shownSearch.plan.route[0].cell, goal: target };
  }

  retakeSnapshot(): void {
    this.snapshotCount++;
    this.linked = undefined;
  }

  /** Gives the station its first query, unless it has one. */
  ensureQuery(): void {
    if (!this.hasQuery) this.followPaint();
  }

  /** Makes the astronaut's way to Paint's target the station's query. */
  followPaint(): void {
    this.hasQuery = true;
    this.retakeSnapshot();
    const { start, goal } = this.labMap();
    Object.assign(this.setup, { start, goal, via: undefined, step: undefined });
    this.bringGoalIntoView();
  }

  /** Selects a map and restores its last query. Choosing the current example again resets it. */
  choose(map: LabSetup['map']): void {
    const { otherQueries, setup } = this;
    this.ensureQuery();
    if (map === 'station' && setup.map === map) return;
    if (setup.map !== map) otherQueries.set(setup.map, mapQueryOf(setup));
    const kept = otherQueries.get(map);
    otherQueries.delete(map);
    setup.map = map;
    this.inspected = undefined;
    this.retakeSnapshot();
    Object.assign(setup, mapQueryOf(kept ?? this.firstQuery()));
    if (map === 'station' && !kept) this.bringGoalIntoView();
  }

  /** The search goes back to its first step, to be watched again on the new graph. */
  editGraph(graph: GraphData): void {
    this.graph = graph;
    this.inspected = undefined;
    this.setup.step = 0;
  }

  removeNode(removed: number): void {
    const { setup } = this;
    const graph = withoutNode(this.graph, removed);
    const moved = (node: number): number => Math.min(node - Number(node > removed), graph.size - 1);
    Object.assign(setup, { start: moved(setup.start), goal: moved(setup.goal), via: undefined });
    this.editGraph(graph);
  }

  chooseFailure(report: FailureReport): void {
    this.failure = failureMap(report);
    this.otherQueries.delete('failure');
    this.choose('failure');
  }

  /** Replaces the queries and the snapshot with those of a link. */
  adopt({ setup, stationQuery, still, graph }: LabLink): void {
    // A link to another map leaves the reader's own graph alone.
    this.graph = graph ?? (setup.map === 'graph' ? FOUR_NODES : this.graph);
    Object.assign(this.setup, setup, mapQueryOf(setup));
    this.otherQueries.clear();
    if (stationQuery && setup.map !== 'station')
      this.otherQueries.set('station', mapQueryOf(stationQuery));
    this.hasQuery = true;
    this.inspected = undefined;
    this.retakeSnapshot();
    this.linked = still && { still, revision: this.history.revision };
  }

  private firstQuery(): MapQuery {
    const { map } = this.setup;
    const { start, goal, ground } = this.labMap();
    return {
      ...DEFAULT_SETUP,
      start,
      goal,
      diagonals: 'edges' in ground || ground.diagonals,
      step: map === 'station' || map === 'failure' ? undefined : 0,
      filter: map === 'failure',
    };
  }

  /** Picks a nearby goal if the console's target is out of view or is the start itself. */
  private bringGoalIntoView(): void {
    const { host, setup, shown } = this;
    const view = widened(host.stage.viewport.visible, -HUD_MARGIN_TILES);
    const isInView = (cell: number): boolean => !host.deck || holds(view, shown.centreOf(cell));
    if (setup.goal !== setup.start && isInView(setup.goal)) return;
    const near = this.finder().field(setup.start, { budget: MAX_DEFAULT_GOAL_COST }).cells();
    setup.goal = near.findLast(isInView) ?? setup.goal;
  }

  private createLabMap(): LabMap {
    const { host, setup } = this;
    if (setup.map === 'grid') return tenByTen();
    if (setup.map === 'weights') return randomWeights(setup.seed);
    if (setup.map === 'graph') return smallGraph(this.graph);
    if (setup.map === 'failure') return this.failure!;
    const goal = this.trip?.goal ?? host.firstTarget();
    const labMap = stationMap(host, host.grid, this.trip?.start ?? goal, goal);
    const isLinked = host.liveLayers && this.linked?.revision === this.history.revision;
    return isLinked ? withSnapshot(labMap, host.station, this.linked!.still) : labMap;
  }
}

/** Every key is there, so that assigning it also clears `via` and `step`. */
function mapQueryOf(query: MapQuery): MapQuery {
  const { start, goal, via, step, diagonals, turnPenalty, terrain, radiation, filter } = query;
  return { start, goal, via, step, diagonals, turnPenalty, terrain, radiation, filter };
}
