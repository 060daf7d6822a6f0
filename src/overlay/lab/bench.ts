import type { Incident } from '../../navigation/failures/report.ts';
import { Pathfinder } from '../../pathfinding/index.ts';
import { holds, widened } from '../../view/art/tile-area.ts';
import { shownBy, type ConsoleHost, type Shown } from '../console-host.ts';
import { LAYERS, priced, type Board } from './maps/board.ts';
import { fourNodes, randomWeights, tenByTen } from './maps/examples.ts';
import { failureBoard } from './maps/failure-board.ts';
import { build, type Query } from './maps/map-data.ts';
import { stationBoard } from './maps/station-board.ts';
import { memo } from './memo.ts';
import { DEFAULT_SETUP, type Setup } from './setup.ts';

/** The most that a goal of the lab's own choosing costs to reach. */
const NEARBY = 10;
/** About how many tiles at the stage's edge the HUD covers. */
const UNDER_HUD = 5;

/** The query that every tab is about. What follows from the set-up is worked out when first asked for. */
export class Bench {
  readonly setup: Setup = { ...DEFAULT_SETUP };
  /** The cell under the pointer, or the last one tapped. */
  inspected: number | undefined;
  failure: Board | undefined;
  private stills = 0;
  private trip: { readonly start: number; readonly goal: number } | undefined;

  readonly board = memo(
    () => {
      const { host, setup } = this;
      // Free roam's doors never rest, so there a still is taken only on demand.
      const live = host.liveLayers ? [] : [host.grid, host.grid.journal.revision];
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

  constructor(readonly host: ConsoleHost) {}

  get switches(): boolean[] {
    const { setup } = this;
    return [setup.diagonals, setup.terrain, ...LAYERS.map((layer) => setup[layer])];
  }

  get shown(): Shown {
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
  }

  /** Puts a map on the bench, with its own start, goal and diagonals. */
  choose(map: Setup['map']): void {
    this.setup.map = map;
    this.retake();
    const { start, goal, ground } = this.board();
    const diagonals = 'edges' in ground || ground.diagonals;
    Object.assign(this.setup, { start, goal, diagonals, via: undefined });
    this.setup.step = map === 'station' || map === 'failure' ? undefined : 0;
    this.setup.filter = map === 'failure';
    this.inspected = undefined;
    if (map === 'station') this.bringGoalIntoView();
  }

  chooseFailure(incident: Incident): void {
    this.failure = failureBoard(incident);
    this.choose('failure');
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

  private lay(): Board {
    const { host, setup } = this;
    if (setup.map === 'grid') return tenByTen();
    if (setup.map === 'weights') return randomWeights(setup.seed);
    if (setup.map === 'graph') return fourNodes();
    if (setup.map === 'failure') return this.failure!;
    const goal = this.trip?.goal ?? host.firstTarget();
    return stationBoard(host, host.grid, this.trip?.start ?? goal, goal);
  }
}
