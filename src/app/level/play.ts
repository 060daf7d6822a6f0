import type { ConsoleHost, Survey } from '../../overlay/console-host.ts';
import type { Grid } from '../../pathfinding/index.ts';
import type { Method } from '../../sim/planner.ts';
import { Simulation } from '../../sim/simulation.ts';
import { isLost } from '../../sim/state.ts';
import { isEmpty, type Edit } from '../../station/edit.ts';
import type { Level } from '../../station/level.ts';
import type { Station } from '../../station/station.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { Glide } from '../../view/actors/glide.ts';
import type { Stage } from '../../view/stage.ts';
import { Aim } from './aim.ts';
import { Controls } from './controls.ts';
import { atRest, Helm } from './helm.ts';
import { Hints } from './hints.ts';
import { Narrator } from './narrator.ts';
import { Picture } from './picture.ts';
import type { PlayHost } from './play-host.ts';
import { Previews } from './previews.ts';
import { LevelSound } from '../sound/level-sound.ts';
import { sound } from '../sound/sound.ts';

/** One level being played: holds its parts together, and takes the Nav console's edits. */
export class Play implements ConsoleHost {
  readonly sim: Simulation;
  readonly glide: Glide;
  readonly previews: Previews;
  target: number | undefined;
  private readonly closer = new AbortController();
  readonly closing = this.closer.signal;
  readonly aim: Aim;
  readonly helm: Helm;
  readonly picture: Picture;
  readonly hints: Hints;
  readonly narrator: Narrator;
  readonly soundtrack: LevelSound;
  private readonly controls: Controls;
  private hasChangedMethod = false;

  constructor(
    readonly stage: Stage,
    private readonly hud: Hud,
    level: Level,
    private readonly host: PlayHost,
  ) {
    this.sim = new Simulation(level);
    this.sim.replay(host.resume);
    // Nobody wants to come back to a loss.
    if (isLost(this.sim.state)) this.sim.undo();
    this.glide = new Glide(stage.deck, atRest(this.sim));
    this.aim = new Aim(stage, this.station);
    this.previews = new Previews(this.sim, this.glide);
    this.picture = new Picture(this, hud, host);
    this.hints = new Hints(this.sim, hud);
    this.helm = new Helm(this, hud, host);
    this.controls = new Controls(this, hud);
    this.narrator = new Narrator(this);
    this.soundtrack = new LevelSound(this.sim, this.glide, this.closing);
    if (this.sim.legs.length > 0)
      hud.advise('You are back where you left off. Restart begins afresh.');
    stage.pointer.onClick = (point, byFinger): void => this.helm.click(point, byFinger);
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

  restart(): void {
    sound.play('restart');
    this.host.restart();
  }

  hint(): void {
    this.glide.skip();
    if (this.sim.state.launched) return;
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
    if (plan) this.helm.fly(plan);
    this.changed();
    if (plan && !plan.arrives) this.helm.refuse(plan);
    return undo;
  }

  /** After a move, an undo or an edit. */
  changed(): void {
    this.aim.reset();
    this.previews.forget();
    this.hints.drop();
    this.picture.changed();
    if (!this.isEdited) this.host.keep(this.sim.turns);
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
