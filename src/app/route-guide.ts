import type { Survey } from '../overlay/console-host.ts';
import type { Point } from '../pathfinding/index.ts';
import { centreOf } from '../pathfinding/smoothing/smooth-path.ts';
import { whyUnreachable } from '../sim/refusal.ts';
import type { Simulation } from '../sim/simulation.ts';
import { TICKS_PER_COST } from '../sim/ticks.ts';
import { formatCost } from '../ui/dom.ts';
import type { Hud } from '../ui/hud.ts';
import type { Glide } from '../view/actors/glide.ts';
import { RouteMarks } from '../view/actors/route-marks.ts';
import type { Stage } from '../view/stage.ts';

/** How long a refused click stays on show, in ms. A finger leaves no hover to keep it there. */
const DWELL_TIME = 3500;

/** Keeps the right route on show: the one under way, and the one that a click would take. */
export class RouteGuide {
  readonly marks: RouteMarks;
  survey: Survey | undefined;
  private path: readonly Point[] = [];
  private refused = { goal: 0, until: 0 };

  constructor(
    private readonly stage: Stage,
    private readonly hud: Hud,
    private readonly sim: Simulation,
    private readonly glide: Glide,
  ) {
    this.marks = new RouteMarks(stage.deck);
  }

  /** Has the route planned again before it is next shown. */
  forget(): void {
    this.survey = undefined;
    this.refused.until = 0;
  }

  dwellOn(goal: number): void {
    this.refused = { goal, until: performance.now() + DWELL_TIME };
  }

  show(target: number | undefined): void {
    const { glide, hud, marks, sim } = this;
    const refused = performance.now() < this.refused.until ? this.refused.goal : undefined;
    const hovered = this.hoveredCell();
    const goal = hovered ?? refused ?? sim.goal ?? target;
    this.plan(goal);

    marks.clear();
    if (glide.moving) marks.route(glide.pathAhead, 1);
    const plan = this.survey?.plan;
    if (!plan || (plan.arrives && plan.ticks === 0)) return hud.showLabel(undefined);

    const centre = centreOf(sim.station.grid, plan.goal);
    // The label stands on the side that the route does not come from.
    const approach = this.path.at(-40) ?? this.path[0];
    const side = approach.y < centre.y - 0.5 ? 'below' : 'above';
    const at = this.stage.viewport.toPage({
      ...centre,
      y: centre.y + (side === 'above' ? -0.6 : 0.6),
    });
    if (plan.arrives) {
      if (goal !== sim.goal) marks.route(this.path, glide.moving ? 0.45 : 0.85);
      hud.showLabel({
        at,
        side,
        tone: 'route',
        text: `Cost ${formatCost(plan.ticks / TICKS_PER_COST)}`,
      });
    } else {
      marks.shortfall(this.path, centre);
      hud.showLabel({ at, side, tone: 'refusal', text: whyUnreachable(sim.station, plan.goal) });
    }
  }

  /** Solid tiles are passed over in silence, or the preview would flicker across every wall. */
  private hoveredCell(): number | undefined {
    const { brush, hovered } = this.stage.pointer;
    const { station } = this.sim;
    const cell = hovered && !brush ? station.cellAt(hovered.x, hovered.y) : undefined;
    return cell !== undefined && station.grid.costAt(cell) < Infinity ? cell : undefined;
  }

  private plan(goal: number | undefined): void {
    const { sim, survey } = this;
    if (goal === undefined) this.survey = undefined;
    else if (survey?.plan.goal !== goal || survey.plan.route[0].cell !== sim.turningPoint.cell) {
      const began = performance.now();
      const plan = sim.preview(goal);
      this.survey = {
        plan,
        explored: sim.planner.explored,
        milliseconds: performance.now() - began,
      };
      this.path = this.glide.preview(plan.route).path;
    }
  }
}
