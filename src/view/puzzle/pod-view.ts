import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { ease } from '../art/noise.ts';
import { PALETTE } from '../art/palette.ts';
import { tag } from '../art/sprites/markers.ts';
import { BEACON, FLAME, HATCH, LAUNCH_PAD, POD, seats } from '../art/sprites/pod.ts';
import { glow } from '../art/sprites/sprite.ts';
import { idle, prefersReducedMotion } from '../shared/motion/reduced-motion.ts';
import type { Stage } from '../shared/stage.ts';
import { burst } from '../shared/spark-burst.ts';
import { labelSide } from './fixture-label-side.ts';
import type { ViewFrame, AnimatedView } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

/** The stages of a launch, timed from its start. */
const SEALED_SECONDS = 0.4;
const LIFT_OFF_SECONDS = 0.6;
const GONE_SECONDS = 1.6;

/** The escape pod on its pad, and its flight. An undo puts it back. */
export class PodView implements AnimatedView {
  private readonly centre: Point;
  private readonly pad: StageSprite;
  private readonly beacon: StageSprite;
  private readonly flame: StageSprite;
  private readonly hull: StageSprite;
  private readonly hatch: StageSprite;
  private readonly label: StageSprite;
  private readonly seats: StageSprite | undefined;
  private flight: { time: number; readonly end: () => void } | undefined;
  private aboard = Infinity;

  constructor(
    private readonly stage: Stage,
    private readonly station: Station,
    private readonly cell: number,
  ) {
    const { stationLayer, actorLayer } = stage;
    this.centre = station.centreOf(cell);
    new StageSprite(stationLayer, glow(PALETTE.pod, 4.4), DEPTH.glow, this.centre).setAlpha(0.75);
    this.pad = new StageSprite(stationLayer, LAUNCH_PAD, DEPTH.glow);
    this.beacon = new StageSprite(stationLayer, BEACON, DEPTH.glow);
    this.flame = new StageSprite(actorLayer, FLAME, DEPTH.flight);
    this.hull = new StageSprite(actorLayer, POD, DEPTH.pod);
    this.hatch = new StageSprite(actorLayer, HATCH, DEPTH.flight + 1);
    this.label = new StageSprite(actorLayer, tag('POD', PALETTE.pod), DEPTH.name);
    const crew = station.fixtures.filter(({ kind }) => kind === 'sleeper').length;
    if (crew > 0) this.seats = new StageSprite(actorLayer, seats(0, crew), DEPTH.name);
  }

  launch(): Promise<void> {
    return new Promise((end) => (this.flight = { time: 0, end }));
  }

  show({ crew, seconds, age, isRewound }: ViewFrame): void {
    const aboard = crew.filter(({ status }) => status === 'aboard').length;
    if (aboard > this.aboard) burst(this.stage.actorLayer, this.centre, PALETTE.crew);
    this.aboard = aboard;
    this.seats?.setSprite(seats(aboard, crew.length));

    if (isRewound) {
      this.flight?.end();
      this.flight = undefined;
    }
    const time = this.advance(seconds);
    const docked = 1 - ease(time / SEALED_SECONDS);
    const spread = (age / 2.2) % 1;
    this.pad.placeUpright(this.centre, 0.92);
    this.beacon
      .placeUpright(this.centre, 0.9 + 0.55 * spread)
      .setAlpha(0.8 * (1 - spread) * docked);
    for (const sprite of [this.label, this.seats]) sprite?.setAlpha(docked);
    this.placeLabel(crew.length);
    this.fly(time);
  }

  private placeLabel(crew: number): void {
    const { centre, label } = this;
    const { viewport } = this.stage;
    const gap = 0.81 * this.hull.legibilityScale + 0.27 * label.legibilityScale;
    // On a board, any tile may be wanted for a piece, so the label is small and lies on the pod itself.
    const [size, row] = this.station.level.pieces
      ? [0.6, 0.45]
      : [1, gap * labelSide(viewport, this.station, this.cell)];
    const scale = size * label.legibilityScale;
    label.placeUpright(viewport.beside(centre, crew ? -(0.2 * crew + 0.07) * scale : 0, row), size);
    this.seats?.placeUpright(viewport.beside(centre, 0.58 * scale, row), size);
  }

  /** The seconds since the launch began, or 0 on the pad. */
  private advance(seconds: number): number {
    const { flight } = this;
    if (!flight) return 0;
    const before = flight.time;
    flight.time += seconds;
    if (before < LIFT_OFF_SECONDS && flight.time >= LIFT_OFF_SECONDS)
      burst(this.stage.actorLayer, this.centre, PALETTE.pod);
    if (flight.time >= GONE_SECONDS) flight.end();
    return flight.time;
  }

  /** Moves the pod up the page. Under reduced motion it fades out in place instead. */
  private fly(time: number): void {
    const { centre, hull, hatch, flame } = this;
    const { viewport } = this.stage;
    const progress = Math.max(0, (time - LIFT_OFF_SECONDS) / (GONE_SECONDS - LIFT_OFF_SECONDS));
    const [climb, shudder] = [idle(progress), idle(time)];
    const burn = ease((time - SEALED_SECONDS) / 0.4);
    const size = 1 + 0.6 * ease(1.6 * climb);
    const offScreen = Math.max(0, viewport.toCanvas(centre).y / viewport.scale) + 6;
    const at = viewport.beside(
      centre,
      0.035 * burn * Math.sin(70 * shudder),
      -offScreen * climb ** 2.5,
    );
    const depth = progress > 0 ? DEPTH.flight + 0.5 : DEPTH.pod;
    // Setting a depth sorts the whole scene again.
    if (hull.depth !== depth) hull.setDepth(depth);
    hull.placeUpright(at, size).setVisible(time < GONE_SECONDS);
    hatch
      .placeUpright(at, size * ease(time / SEALED_SECONDS))
      .setVisible(time > 0 && time < GONE_SECONDS);
    const drawn = size * hull.legibilityScale;
    flame
      .placeUpright(viewport.beside(at, 0, 0.72 * drawn))
      .setRelativeSize(drawn * 0.7, drawn * burn * (0.8 + climb + 0.1 * Math.sin(55 * shudder)))
      .setVisible(burn > 0 && time < GONE_SECONDS);
    for (const part of [hull, hatch, flame])
      part.setAlpha(prefersReducedMotion() ? 1 - progress : 1);
  }
}
