import type { ConsoleHost, Survey } from '../overlay/console-host.ts';
import type { Point } from '../pathfinding/index.ts';
import { whyUnreachable } from '../sim/refusal.ts';
import { Simulation, type Command, type SimEvent } from '../sim/simulation.ts';
import { isEmpty, type Edit } from '../station/edit.ts';
import type { Level } from '../station/level.ts';
import type { Station } from '../station/station.ts';
import type { Hud } from '../ui/hud.ts';
import { Astronaut } from '../view/actors/astronaut.ts';
import { Glide } from '../view/actors/glide.ts';
import { GROUND_REACH, paintGround } from '../view/art/ground/ground.ts';
import { Flight } from '../view/motion/flight.ts';
import type { Stage } from '../view/stage.ts';
import { RouteGuide } from './route-guide.ts';

/** One level being played: turns clicks into commands, and the simulation's events into pictures. */
export class Play implements ConsoleHost {
  readonly sim: Simulation;
  readonly glide: Glide;
  target: number | undefined;
  private readonly astronaut: Astronaut;
  private readonly guide: RouteGuide;
  private following = true;

  constructor(
    readonly stage: Stage,
    private readonly hud: Hud,
    level: Level,
  ) {
    this.sim = new Simulation(level);
    const { station } = this;
    this.glide = new Glide(stage.deck, Flight.atRest(station.grid, this.sim.turningPoint));
    this.astronaut = new Astronaut(stage.deck);
    this.guide = new RouteGuide(stage, hud, this.sim, this.glide);
    stage.ground.show(station, (pen, area, pixels) => paintGround(pen, station, area, pixels));
    stage.viewport.fit(station);
    stage.pointer.onClick = (point): void => this.click(point);
    stage.pointer.onPan = (): void => void (this.following = false);
    stage.onFrame((seconds) => this.frame(seconds));
    hud.showTitle(level.name);
    hud.showLegend((terrain) => station.terrainCost(terrain));
    hud.coach('Pick a spot. You drift there by the cheapest route, not the shortest.');
  }

  get station(): Station {
    return this.sim.station;
  }

  get survey(): Survey | undefined {
    return this.guide.survey;
  }

  remotestCell(): number {
    this.guide.forget();
    return this.sim.planner.remotestFrom(this.sim.turningPoint.cell);
  }

  edit(edit: Edit): Edit | undefined {
    if (this.sim.wallsIn(edit, this.glide.coveredCells)) {
      this.hud.warn('That would wall in the astronaut. Move away first.');
      return undefined;
    }
    return this.send({ type: 'edit', edit }).find((event) => event.type === 'edited')?.undo;
  }

  private click(point: Point): void {
    const goal = this.station.cellAt(point.x, point.y);
    this.hud.clearWarning();
    const events = goal === undefined ? [] : this.send({ type: 'go', goal });
    const accepted = events.some(({ type }) => type === 'routed');
    this.guide.marks.ripple(point, accepted);
    if (goal === undefined) this.hud.warn('That is open space');
    if (!accepted) return;
    this.following = true;
    this.hud.coach('');
  }

  private send(command: Command): SimEvent[] {
    const events = this.sim.apply(command);
    this.guide.forget();
    for (const event of events) this.show(event);
    this.catchUp();
    return events;
  }

  private show(event: SimEvent): void {
    if (event.type === 'routed') this.glide.follow(event.route);
    if (event.type === 'edited' && !isEmpty(event.undo)) this.repaint(event.undo);
    if (event.type === 'refused') {
      this.hud.warn(
        `${whyUnreachable(this.station, event.plan.goal)}. The ring is as close as you can get.`,
      );
      this.guide.dwellOn(event.plan.goal);
    }
  }

  private repaint({ tiles, costs }: Edit): void {
    for (const cell of tiles.keys()) {
      const { x, y } = this.station.grid.position(cell);
      const [left, top] = [x - GROUND_REACH, y - GROUND_REACH];
      const side = 2 * GROUND_REACH + 1;
      this.stage.ground.invalidate({ left, top, right: left + side, bottom: top + side });
    }
    if (costs.size > 0) this.hud.showLegend((terrain) => this.station.terrainCost(terrain));
  }

  /** The simulation runs a step ahead of the picture, as far as the drawn motion is committed. */
  private catchUp(): void {
    this.sim.advanceTo(this.glide.committedTick);
  }

  private frame(seconds: number): void {
    const { glide, stage } = this;
    this.catchUp();
    this.astronaut.show(glide.pose, seconds);
    if (glide.moving && this.following && !stage.pointer.isDown) {
      stage.viewport.follow(glide.pose, seconds);
    }
    this.guide.show(this.target);
  }
}
