import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { ease } from '../art/noise.ts';
import { PALETTE } from '../art/palette.ts';
import { tag } from '../art/things/marks.ts';
import { BEACON, FLAME, HATCH, LAUNCH_PAD, POD, seats } from '../art/things/pod.ts';
import { glow } from '../art/things/sprite.ts';
import type { Stage } from '../stage.ts';
import { burst } from './burst.ts';
import { labelSide } from './label-side.ts';
import type { Beat, Living } from './living.ts';
import { DEPTH, Prop } from './prop.ts';

/** Seconds into a launch. */
const SEALED = 0.4;
const LIFT_OFF = 0.6;
const GONE = 1.6;

/** The escape pod on its pad, and its flight. An undo puts it back. */
export class Pod implements Living {
  private readonly centre: Point;
  private readonly beacon: Prop;
  private readonly flame: Prop;
  private readonly hull: Prop;
  private readonly hatch: Prop;
  private readonly label: Prop;
  private readonly seats: Prop | undefined;
  private flight: { time: number; readonly end: () => void } | undefined;
  private aboard = Infinity;

  constructor(
    private readonly stage: Stage,
    station: Station,
    cell: number,
  ) {
    const { fittings, deck } = stage;
    const { x, y } = (this.centre = station.centreOf(cell));
    const row = y + 1.08 * labelSide(station, cell);
    new Prop(fittings, glow(PALETTE.pod, 4.4), DEPTH.glow, this.centre).setAlpha(0.75);
    new Prop(fittings, LAUNCH_PAD, DEPTH.glow, this.centre).grow(0.92);
    this.beacon = new Prop(fittings, BEACON, DEPTH.glow, this.centre);
    this.flame = new Prop(deck, FLAME, DEPTH.flight);
    this.hull = new Prop(deck, POD, DEPTH.pod);
    this.hatch = new Prop(deck, HATCH, DEPTH.flight + 1);
    this.label = new Prop(deck, tag('POD', PALETTE.pod), DEPTH.item, { x, y: row });
    const crew = station.fixtures.filter(({ kind }) => kind === 'sleeper').length;
    if (crew === 0) return;
    this.label.x -= 0.2 * crew + 0.07;
    this.seats = new Prop(deck, seats(0, crew), DEPTH.item, { x: x + 0.58, y: row });
  }

  launch(): Promise<void> {
    return new Promise((end) => (this.flight = { time: 0, end }));
  }

  show({ crew, seconds, age, isRewound }: Beat): void {
    const aboard = crew.filter(({ status }) => status === 'aboard').length;
    if (aboard > this.aboard) burst(this.stage.deck, this.centre, PALETTE.crew);
    this.aboard = aboard;
    this.seats?.wear(seats(aboard, crew.length));

    if (isRewound) {
      this.flight?.end();
      this.flight = undefined;
    }
    const time = this.advance(seconds);
    const docked = 1 - ease(time / SEALED);
    const spread = (age / 2.2) % 1;
    this.beacon.grow(0.9 + 0.55 * spread).setAlpha(0.8 * (1 - spread) * docked);
    for (const prop of [this.label, this.seats]) prop?.setAlpha(docked);
    this.fly(time);
  }

  /** The seconds since the launch began, or 0 on the pad. */
  private advance(seconds: number): number {
    const { flight } = this;
    if (!flight) return 0;
    const before = flight.time;
    flight.time += seconds;
    if (before < LIFT_OFF && flight.time >= LIFT_OFF)
      burst(this.stage.deck, this.centre, PALETTE.pod);
    if (flight.time >= GONE) flight.end();
    return flight.time;
  }

  private fly(time: number): void {
    const { centre, hull } = this;
    const climb = Math.max(0, (time - LIFT_OFF) / (GONE - LIFT_OFF));
    const burn = ease((time - SEALED) / 0.4);
    const size = 1 + 0.6 * ease(1.6 * climb);
    const offScreen = Math.max(0, centre.y - this.stage.viewport.visible.top) + 6;
    const x = centre.x + 0.035 * burn * Math.sin(70 * time);
    const y = centre.y - offScreen * climb ** 2.5;
    const depth = climb > 0 ? DEPTH.flight + 0.5 : DEPTH.pod;
    // Setting a depth sorts the whole scene again.
    if (hull.depth !== depth) hull.setDepth(depth);
    hull
      .setPosition(x, y)
      .grow(size)
      .setVisible(time < GONE);
    this.hatch
      .setPosition(x, y)
      .grow(size * ease(time / SEALED))
      .setVisible(time > 0 && time < GONE);
    this.flame
      .setPosition(x, y + 0.72 * size)
      .grow(size * 0.7, size * burn * (0.8 + climb + 0.1 * Math.sin(55 * time)))
      .setVisible(burn > 0 && time < GONE);
  }
}
