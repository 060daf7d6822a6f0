import type { Leg } from '../../sim/puzzle/leg.ts';
import type { Moment } from '../../sim/puzzle/moment.ts';
import type { Simulation } from '../../sim/puzzle/simulation.ts';
import { isLost, type State } from '../../sim/puzzle/state.ts';
import { showLabel } from '../../ui/hud/preview-label.ts';
import { listHatch } from '../../ui/hud/legend.ts';
import { WiringHighlight } from '../../view/puzzle/wiring-highlight.ts';
import type { FlightTween } from '../../view/puzzle/flight-tween.ts';
import { previewLabelPosition } from '../../view/puzzle/preview-label-position.ts';
import { ReachHatch } from '../../view/puzzle/reach-hatch.ts';
import { RouteMarks } from '../../view/shared/route-marks.ts';
import { PreviewGhosts } from '../../view/puzzle/preview-ghosts.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { PointedCell } from './pointed-cell.ts';
import type { MovePreview } from './move-preview.ts';

/** Draws what is to come: the move under way, and the one that a click would make. */
export class RouteOverlay {
  readonly marks: RouteMarks;
  private readonly wiring: WiringHighlight;
  private readonly ghosts: PreviewGhosts;
  private readonly hatch: ReachHatch;
  private hatchedFor: State | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly sim: Simulation,
    private readonly flightTween: FlightTween,
  ) {
    this.marks = new RouteMarks(stage.actorLayer);
    this.wiring = new WiringHighlight(stage.actorLayer, sim.station);
    this.ghosts = new PreviewGhosts(stage, sim.station);
    this.hatch = new ReachHatch(stage.reachLayer, sim.station);
  }

  /** Clears the cached reach, which an edit makes wrong even for the same state. */
  forget(): void {
    this.hatchedFor = undefined;
  }

  show(
    now: Moment,
    preview: MovePreview | undefined,
    showReach: boolean,
    pointed: PointedCell,
  ): void {
    const { flightTween, marks, sim } = this;
    const underWay = flightTween.moving ? sim.legs.at(-1) : undefined;
    marks.clear();
    this.showReach(showReach && !flightTween.moving);
    listHatch(showReach && !this.hatch.isEmpty);
    if (flightTween.moving) marks.route(flightTween.pathAhead, 1, isLost(sim.state));
    this.wiring.show(
      preview?.blocker ?? preview?.plan.move,
      (preview?.outcome?.moment ?? now).power,
    );
    this.ghosts.show(preview?.outcome?.air ? preview.outcome.moment : undefined);
    if (preview) this.showPreview(preview, underWay, this.promptFor(preview, pointed));
    else showLabel(undefined);
  }

  private showPreview(preview: MovePreview, underWay: Leg | undefined, prompt?: string): void {
    const { flightTween, marks, sim } = this;
    const { plan, path, outcome, words } = preview;
    const goal = sim.station.centreOf(plan.move === 'wait' ? plan.route[0].cell : plan.move);
    if (!outcome) marks.shortfall(path, goal);
    else if (plan.move !== underWay?.move && plan.route.length > 1) {
      marks.route(path, flightTween.moving ? 0.45 : 0.85, outcome.isFatal);
    }
    plan.route.forEach(({ cell }, i, route) => {
      const beginsWait = cell === route[i + 1]?.cell && cell !== route[i - 1]?.cell;
      if (beginsWait && i > 0) marks.pause(sim.station.centreOf(cell), 'you');
    });
    const kind = plan.move === 'wait' ? undefined : sim.station.fixtureOn(plan.move)?.kind;
    const { at, side } = previewLabelPosition(
      this.stage.viewport,
      goal,
      kind,
      path,
      outcome?.moment.crew ?? [],
      this.wiring.ringed,
    );
    showLabel({ at, side, ...words, note: [words.note, prompt].filter(Boolean).join('. ') });
  }

  private promptFor(
    { plan, outcome, words }: MovePreview,
    pointed: PointedCell,
  ): string | undefined {
    if (!outcome || !words.text) return undefined;
    if (plan.move === pointed.tapped) return 'Tap again to go';
    // The prompt is shown only before the first move.
    const isLearning = plan.move === pointed.underCursor && this.sim.legs.length === 0;
    return isLearning && matchMedia('(hover: hover)').matches ? 'Enter to go' : undefined;
  }

  private showReach(isWanted: boolean): void {
    const { hatch, sim } = this;
    const { planner, rules, state, station } = sim;
    const isShown = isWanted && state.air < Infinity && !state.launched;
    hatch.show(isShown);
    if (!isShown || state === this.hatchedFor) return;
    this.hatchedFor = state;
    hatch.draw(station.gridFor(rules.powerOf(state)), rules.hazards, planner.reach(state));
  }
}
