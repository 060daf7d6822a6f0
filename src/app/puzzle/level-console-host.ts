import type { ConsoleHost, Situation, ShownSearch } from '../../tools/console/console-host.ts';
import { playableState, runOf, stateForLink } from '../../tools/console/shared-run.ts';
import type { Grid } from '../../pathfinding/index.ts';
import type { RouteMethod, Plan } from '../../sim/puzzle/route-planner.ts';
import type { Simulation } from '../../sim/puzzle/simulation.ts';
import { isEmpty, type Edit } from '../../station/map-edit.ts';
import type { Station } from '../../station/station.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { FlightTween } from '../../view/puzzle/flight-tween.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { MovePreviews } from './move-preview.ts';

interface ConsoleEvents {
  /** The station has changed. `plan` is the new route of a move that was under way. */
  edited(undo: Edit, plan: Plan | undefined): void;
  /** `Simulation.startFrom` has put everyone somewhere else. */
  jumped(): void;
}

/** The Nav console's view of a level in play. */
export class LevelConsoleHost implements ConsoleHost {
  target: number | undefined;

  constructor(
    readonly stage: Stage,
    readonly closing: AbortSignal,
    private readonly hud: Hud,
    private readonly sim: Simulation,
    private readonly flightTween: FlightTween,
    private readonly previews: MovePreviews,
    private readonly events: ConsoleEvents,
  ) {}

  get station(): Station {
    return this.sim.station;
  }

  get grid(): Grid {
    return this.station.gridFor(this.sim.momentAt(this.flightTween.pose.clock).power);
  }

  get shownSearch(): ShownSearch | undefined {
    return this.previews.current?.shownSearch;
  }

  useMethod(method: RouteMethod | undefined): void {
    this.sim.useMethod(method);
    this.previews.forget();
  }

  firstTarget(): number {
    const { plan } = this.previews.current ?? {};
    if (plan?.arrives && plan.move !== 'wait') return plan.move;
    const reach = [...this.sim.planner.reach({ ...this.sim.state, air: Infinity }).keys()];
    return reach.findLast((cell) => !this.sim.rules.hazards.isTrack(cell)) ?? this.sim.state.cell;
  }

  edit(edit: Edit): Edit | undefined {
    const { flightTween, sim, station } = this;
    const covered = flightTween.footprint.flatMap(({ x, y }) => station.cellAt(x, y) ?? []);
    if (sim.wallsIn(edit, flightTween.committedTick, covered)) {
      this.hud.warn('That would wall in someone, or something that they need.');
      return undefined;
    }
    const { undo, plan } = sim.edit(edit, flightTween.committedTick);
    if (!isEmpty(undo)) this.events.edited(undo, plan);
    return undo;
  }

  editToOriginal(): Edit {
    return this.sim.editToOriginal;
  }

  situation(): Situation {
    return { run: runOf(playableState(this.sim, this.flightTween.committedTick)) };
  }

  /** The sender's run makes this one an edited run, so the reader's saved one is left alone. */
  restore(edit: Edit, { run }: Situation): Edit | undefined {
    const { events, sim } = this;
    if (sim.state.launched) throw new Error('This run is over. Restart, and open the link again.');
    const state = stateForLink(sim, edit, run);
    if (!state) return undefined;
    if (JSON.stringify(runOf(state)) !== JSON.stringify(runOf(sim.state))) sim.startFrom(state);
    const { undo } = sim.edit(edit, Infinity);
    events.jumped();
    events.edited(undo, undefined);
    return undo;
  }
}
