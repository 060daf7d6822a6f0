import type { Point } from '../../pathfinding/index.ts';
import { airInWholeTicks } from '../../sim/puzzle/moment.ts';
import type { Simulation } from '../../sim/puzzle/simulation.ts';
import type { Move } from '../../sim/puzzle/state.ts';
import { AirGauge } from '../../ui/hud/air-gauge.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { OpeningDarkness } from '../../ui/hud/opening-darkness.ts';
import { AstronautView } from '../../view/shared/astronaut-view.ts';
import { BodySpacing } from '../../view/puzzle/body-spacing.ts';
import type { FlightTween } from '../../view/puzzle/flight-tween.ts';
import { StationView } from '../../view/puzzle/station-view.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { showGround } from '../scenes/station-ground.ts';
import type { PointedCell } from './pointed-cell.ts';
import type { MovePreview } from './move-preview.ts';
import type { PuzzleHost } from './puzzle-host.ts';
import { RouteOverlay } from './route-overlay.ts';
import { WalkerOverlay } from './walker-overlay.ts';
import { WalkerSpeech } from './walker-speech.ts';

/** Shows a level in play. Every body, light and gauge is drawn from the one playback clock. */
export class PuzzleView {
  private readonly stationView: StationView;
  private readonly astronaut: AstronautView;
  private readonly spacing: BodySpacing;
  private readonly routes: RouteOverlay;
  private readonly walkers: WalkerOverlay;
  private readonly speech: WalkerSpeech;
  private readonly darkness: OpeningDarkness | undefined;
  private readonly airGauge: AirGauge;
  private isFollowing = true;

  constructor(
    private readonly stage: Stage,
    hud: Hud,
    private readonly sim: Simulation,
    private readonly flightTween: FlightTween,
    host: PuzzleHost,
    closing: AbortSignal,
  ) {
    const { station } = sim;
    this.stationView = new StationView(stage, station);
    this.astronaut = new AstronautView(stage.actorLayer);
    this.spacing = new BodySpacing(station, stage.viewport);
    this.routes = new RouteOverlay(stage, sim, flightTween);
    this.walkers = new WalkerOverlay(stage.viewport, sim, this.routes.marks);
    this.speech = new WalkerSpeech(sim);
    if (host.opensInDark && sim.legs.length === 0)
      this.darkness = new OpeningDarkness(stage, station.centreOf(station.pod!), closing);
    this.airGauge = new AirGauge(station, host.showsPar());
    hud.showTitle(host.eyebrow, station.level.name);
    hud.showLog(station.level.log);
    hud.showTip(station.level.tip);
    showGround(stage, station);
    stage.pointer.onPan = (): void => void (this.isFollowing = false);
  }

  /** After a move, an undo or an edit. */
  changed(): void {
    this.isFollowing = true;
    this.routes.forget();
    this.walkers.forget();
    this.darkness?.lift();
  }

  /** The camera follows only a flight, so call this after an undo, which has none. */
  bringAstronautIntoView(): void {
    const { pose } = this.flightTween;
    const { viewport } = this.stage;
    if (!viewport.fitted && viewport.overhang(pose, 0.5)) viewport.lookAt(pose);
  }

  ripple(point: Point, accepted: boolean): void {
    this.routes.marks.ripple(point, accepted);
  }

  show(
    seconds: number,
    preview: MovePreview | undefined,
    pointed: PointedCell,
    hinted: Move | undefined,
    showReach: boolean,
  ): void {
    const { flightTween, sim, stage } = this;
    const { pose, moving } = flightTween;
    const now = sim.momentAt(pose.clock);
    const hasBoarded = sim.state.launched && pose.clock >= sim.legs.at(-1)!.arrival!;
    const status = hasBoarded ? 'aboard' : now.air < 0 ? 'suffocated' : 'alive';
    const drawn = this.spacing.part(pose, now, seconds);
    this.stationView.show(drawn.moment, seconds);
    this.astronaut.show(drawn.pose, seconds, {
      carrying: now.carrying,
      riding: pose.riding,
      status,
    });
    const reading = sim.momentAt(flightTween.readingClock);
    // Before the walkers' tags, which measure the page. A change after that would lay it out again.
    this.airGauge.show(
      { ...reading, ...airInWholeTicks(reading) },
      preview?.outcome?.moment,
      sim.isEdited,
    );
    this.routes.show(now, preview, showReach, pointed);
    // After the astronaut's route, so that one which they share shows as dashes over it.
    const leg = preview?.outcome?.leg ?? (moving ? sim.legs.at(-1) : undefined);
    this.walkers.show(now, leg, this.speech.tagsAt(drawn.moment, seconds), pose);
    this.darkness?.show(pose, seconds);
    if (hinted !== undefined && hinted !== 'wait')
      this.routes.marks.beacon(sim.station.centreOf(hinted));
    if (moving && this.isFollowing && !stage.pointer.isDown) stage.viewport.follow(pose, seconds);
  }

  /** Resolves once the pod is out of sight. */
  launch(): Promise<void> {
    this.speech.launched();
    return this.stationView.launch();
  }
}
