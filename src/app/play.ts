import type { ConsoleHost, Survey } from '../overlay/console-host.ts';
import type { Grid, Point } from '../pathfinding/index.ts';
import type { Method, Plan } from '../sim/planner.ts';
import { whyUnreachable } from '../sim/refusal.ts';
import { Simulation } from '../sim/simulation.ts';
import { isLost, isOver, type Move } from '../sim/state.ts';
import { isEmpty, type Edit } from '../station/edit.ts';
import type { Level } from '../station/level.ts';
import type { Station } from '../station/station.ts';
import type { Hud } from '../ui/hud.ts';
import { PACES } from '../ui/settings.ts';
import { Glide } from '../view/actors/glide.ts';
import { Flight } from '../view/motion/flight.ts';
import type { Stage } from '../view/stage.ts';
import { Aim } from './aim.ts';
import { Controls } from './controls.ts';
import { Hints } from './hints.ts';
import { Narrator } from './narrator.ts';
import { Picture } from './picture.ts';
import type { PlayHost } from './play-host.ts';
import { Previews } from './previews.ts';
import { LevelSound } from './sound/level-sound.ts';
import { sound } from './sound/sound.ts';

/** One level being played: turns what the player does into orders for the simulation. */
export class Play implements ConsoleHost {
  readonly sim: Simulation;
  readonly glide: Glide;
  readonly previews: Previews;
  target: number | undefined;
  private readonly closer = new AbortController();
  readonly closing = this.closer.signal;
  readonly aim: Aim;
  private readonly picture: Picture;
  private readonly hints: Hints;
  private readonly controls: Controls;
  private readonly narrator: Narrator;
  private readonly soundtrack: LevelSound;
  private hasChangedMethod = false;

  constructor(
    readonly stage: Stage,
    private readonly hud: Hud,
    level: Level,
    private readonly host: PlayHost,
  ) {
    this.sim = new Simulation(level);
    this.sim.replay(host.resume);
    this.glide = new Glide(stage.deck, this.atRest());
    this.aim = new Aim(stage, this.station);
    this.previews = new Previews(this.sim, this.glide);
    this.picture = new Picture(this, hud, host);
    this.hints = new Hints(this.sim, hud);
    this.controls = new Controls(this, hud);
    this.narrator = new Narrator(this);
    this.soundtrack = new LevelSound(this.sim, this.glide, this.closing);
    stage.pointer.onClick = (point, byFinger): void => this.click(point, byFinger);
    stage.onFrame((seconds) => this.frame(seconds));
  }

  get station(): Station {
    return this.sim.station;
  }

  get grid(): Grid {
    return this.station.gridFor(this.sim.momentAt(this.glide.pose.clock).power);
  }

  get survey(): Survey | undefined {
    return this.previews.current?.survey;
  }

  get isEdited(): boolean {
    return this.hasChangedMethod || !isEmpty(this.sim.edits);
  }

  destroy(): void {
    this.closer.abort();
    this.hints.drop();
    this.stage.clear();
    this.hud.clear();
  }

  undo(): void {
    if (this.picture.hasLaunched || this.sim.legs.length === 0) return;
    const wasLost = isLost(this.sim.state);
    if (!this.sim.undo()) return this.hud.warn('An edit has put a wall where someone stood.');
    this.glide.play(this.atRest(), 1);
    this.soundtrack.undone();
    this.changed();
    // The mistake is often earlier than the move that showed it.
    if (wasLost) void this.hints.ask('only a dead end');
  }

  restart(): void {
    sound.play('restart');
    this.host.restart();
  }

  waitOrSkip(): void {
    if (this.glide.moving) this.glide.skip();
    else this.order('wait');
  }

  hint(): void {
    this.glide.skip();
    if (this.sim.state.launched || this.station.fixtures.length === 0) return;
    sound.play('hint');
    void this.hints.ask('anything');
  }

  useMethod(method: Method | undefined): void {
    this.sim.planner.method = method;
    this.hasChangedMethod ||= method !== undefined;
    this.previews.forget();
  }

  firstTarget(): number {
    const { plan } = this.previews.current ?? {};
    if (plan?.arrives && plan.move !== 'wait') return plan.move;
    const reach = [...this.sim.planner.reach({ ...this.sim.state, air: Infinity }).keys()];
    return reach.findLast((cell) => !this.sim.rules.hazards.isTrack(cell)) ?? this.sim.state.cell;
  }

  edit(edit: Edit): Edit | undefined {
    const { glide, sim, station } = this;
    const covered = glide.footprint.flatMap(({ x, y }) => station.cellAt(x, y) ?? []);
    if (sim.wallsIn(edit, glide.committedTick, covered)) {
      this.hud.warn('That would wall in someone, or something that they need.');
      return undefined;
    }
    const { undo, plan } = sim.edit(edit, glide.committedTick);
    if (isEmpty(undo)) return undo;
    this.picture.repaint(undo);
    if (plan) this.fly(plan);
    this.changed();
    if (plan && !plan.arrives) this.refuse(plan);
    return undo;
  }

  private click(point: Point, byFinger: boolean): void {
    const { glide, sim } = this;
    const cell = this.aim.clicked(point, byFinger);
    this.hud.clearWarning();
    if (
      glide.moving &&
      (cell === sim.legs.at(-1)?.move || isOver(sim.turningPoint(glide.committedTick)))
    ) {
      return glide.skip();
    }
    // Where moves cost air, a finger's first tap stands in for hovering.
    const isFirstTap = byFinger && sim.state.air < Infinity && cell !== this.aim.tapped;
    if (cell === undefined) this.hud.warn('That is open space');
    else if (isFirstTap) this.aim.tap(cell);
    this.picture.ripple(point, cell !== undefined && (isFirstTap || this.order(cell)));
  }

  private order(move: Move): boolean {
    const plan = this.sim.order(move, this.glide.committedTick);
    if (!plan) return false;
    if (plan.arrives) {
      sound.play(move === 'wait' ? 'wait' : 'go');
      this.fly(plan);
      this.changed();
      if (move !== 'wait') this.aim.reset(move);
    } else this.refuse(plan);
    return plan.arrives;
  }

  private fly(plan: Plan): void {
    const { glide, sim } = this;
    const power = sim.rules.powerOf(sim.legs.at(-1)?.from ?? sim.state);
    const flight = glide.onto(sim.rules, power, sim.playedRoute(plan));
    glide.play(flight, PACES[this.host.settings().pace]);
  }

  private refuse({ move }: Plan): void {
    if (move === 'wait') return;
    const reason = whyUnreachable(
      this.sim.rules,
      this.sim.turningPoint(this.glide.committedTick),
      move,
    );
    this.hud.warn(`${reason}. The ring is as close as you can get.`);
    this.aim.dwellOn(move);
  }

  private changed(): void {
    this.aim.reset();
    this.previews.forget();
    this.hints.drop();
    this.picture.changed();
    if (!this.isEdited) this.host.keep(this.sim.turns);
  }

  private atRest(): Flight {
    const { legs, state } = this.sim;
    const tick = isLost(state) ? legs.at(-1)!.route.at(-1)!.tick : state.tick;
    return Flight.atRest(this.station.centreOf(state.cell), tick);
  }

  private frame(seconds: number): void {
    const { aim, controls, glide, hints, sim } = this;
    const underWay =
      glide.moving && sim.legs.at(-1)?.move !== 'wait' ? sim.legs.at(-1)?.move : undefined;
    const wait = controls.isOnWait && !glide.moving ? 'wait' : undefined;
    const move = wait ?? aim.cell ?? underWay ?? hints.move ?? this.target;
    // Once the astronaut is sure to arrive, the same goal would mean doing its deed twice.
    const isSpent = move === underWay && glide.committedTick >= sim.state.tick;
    this.previews.update(isSpent ? undefined : move, this.target !== undefined);
    this.picture.show(seconds, hints.move);
    this.narrator.tell();
    this.soundtrack.frame(seconds);
    controls.refresh();
  }
}
