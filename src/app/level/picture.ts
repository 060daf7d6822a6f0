import type { Point } from '../../pathfinding/index.ts';
import { isLost, isOver, type Move } from '../../sim/state.ts';
import type { Edit } from '../../station/edit.ts';
import { Gauges } from '../../ui/hud/gauges.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { rulesOf, showLegend } from '../../ui/hud/legend.ts';
import { Astronaut } from '../../view/actors/astronaut.ts';
import { ElbowRoom } from '../../view/actors/elbow-room.ts';
import { GROUND_REACH, paintGround } from '../../view/art/ground/ground.ts';
import { tilesAround } from '../../view/art/tile-area.ts';
import { subjectOf } from '../../view/camera/framing.ts';
import { StationLife } from '../../view/life/station-life.ts';
import { lossOf } from './phrases.ts';
import type { PlayHost } from './play-host.ts';
import type { Play } from './play.ts';
import { RouteGuide } from './route-guide.ts';

/** Shows a level in play. Every body, light and gauge is drawn from the one playback clock. */
export class Picture {
  hasLaunched = false;
  private readonly life: StationLife;
  private readonly astronaut: Astronaut;
  private readonly elbowRoom: ElbowRoom;
  private readonly guide: RouteGuide;
  private readonly gauges: Gauges;
  private isFollowing = true;
  private hasEnded = false;

  constructor(
    private readonly play: Play,
    private readonly hud: Hud,
    private readonly host: PlayHost,
  ) {
    const { stage, station, sim, glide } = play;
    this.life = new StationLife(stage, station);
    this.astronaut = new Astronaut(stage.deck);
    this.elbowRoom = new ElbowRoom(station, stage.viewport);
    this.guide = new RouteGuide(stage, sim, glide);
    this.gauges = new Gauges(station);
    hud.showTitle(host.eyebrow, station.level.name);
    hud.showLog(station.level.log);
    hud.coach(station.level.tip);
    showLegend(station, rulesOf(station));
    stage.sky.theme = station.theme;
    stage.ground.show(station, (pen, area, pixels) => paintGround(pen, station, area, pixels));
    stage.viewport.fit(subjectOf(station));
    stage.pointer.onPan = (): void => void (this.isFollowing = false);
  }

  /** After a move, an undo or an edit. */
  changed(): void {
    this.isFollowing = true;
    this.hasEnded = this.hasLaunched;
    this.hud.showLoss(undefined);
    this.guide.forget();
  }

  /** The view follows only a move, and an undo can put the astronaut anywhere. */
  findYou(): void {
    const { glide, stage } = this.play;
    const { viewport } = stage;
    if (!viewport.fitted && viewport.overhang(glide.pose, 0.5)) viewport.lookAt(glide.pose);
  }

  ripple(point: Point, accepted: boolean): void {
    this.guide.marks.ripple(point, accepted);
  }

  repaint({ tiles, costs }: Edit): void {
    const { stage, station } = this.play;
    for (const cell of tiles.keys()) {
      stage.ground.invalidate(tilesAround(station.centreOf(cell), GROUND_REACH));
    }
    if (costs.size > 0) showLegend(station, rulesOf(station));
  }

  show(seconds: number, hinted: Move | undefined): void {
    const { glide, previews, sim, stage, station, isEdited } = this.play;
    const { pose, moving } = glide;
    const { state } = sim;
    const now = sim.momentAt(pose.clock);
    const hasBoarded = state.launched && pose.clock >= sim.legs.at(-1)!.arrival!;
    const status = hasBoarded ? 'aboard' : now.air < 0 ? 'suffocated' : 'alive';
    const drawn = this.elbowRoom.part(pose, now.crew, seconds);
    this.life.show({ ...now, crew: drawn.crew }, seconds);
    this.astronaut.show(drawn.pose, seconds, {
      carrying: now.carrying,
      riding: pose.riding,
      status,
    });
    this.guide.show(now, previews.current, this.host.settings().showReach, this.play.aim);
    if (hinted !== undefined && hinted !== 'wait')
      this.guide.marks.beacon(station.centreOf(hinted));
    this.gauges.show(now, previews.current?.outcome?.moment, isEdited);
    if (moving && this.isFollowing && !stage.pointer.isDown) stage.viewport.follow(pose, seconds);
    if (!moving && isOver(state) && !this.hasEnded) this.end();
  }

  private end(): void {
    const { host, play } = this;
    const { state } = play.sim;
    this.hasEnded = true;
    if (isLost(state)) {
      return this.hud.showLoss({
        ...lossOf(play.station, state),
        undo: () => play.helm.undo(),
        restart: () => play.restart(),
      });
    }
    this.hasLaunched = true;
    host.keep([]);
    host.won({ used: state.used, edited: play.isEdited });
    void this.life.launch().then(() => play.closing.aborted || host.launched());
  }
}
