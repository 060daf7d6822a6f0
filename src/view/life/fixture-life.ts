import type { Point } from '../../pathfinding/index.ts';
import type { Fixture, FixtureKind } from '../../station/fixture.ts';
import type { Station } from '../../station/station.ts';
import { ease } from '../art/noise.ts';
import { PALETTE } from '../art/palette.ts';
import { brackets, SHADE, tag } from '../art/things/marks.ts';
import { glow, type Sprite } from '../art/things/sprite.ts';
import {
  CANISTER,
  CAPSULE,
  CAPSULE_LID,
  CRADLE,
  POWER_CELL,
  socket,
} from '../art/things/supplies.ts';
import type { Stage } from '../stage.ts';
import { burst } from './burst.ts';
import { Fader } from './fader.ts';
import { labelSide } from './label-side.ts';
import type { Beat, Living } from './living.ts';
import { DEPTH, Prop } from './prop.ts';

type Holder = Exclude<FixtureKind, 'pod'>;

interface Style {
  readonly colour: string;
  readonly base: (isFull: boolean) => Sprite;
  /** What shows only while it is full. */
  readonly content: Sprite;
  readonly floats: boolean;
}

const STYLES: Record<Holder, Style> = {
  socket: { colour: PALETTE.power, base: socket, content: POWER_CELL, floats: false },
  cell: { colour: PALETTE.power, base: () => CRADLE, content: POWER_CELL, floats: true },
  canister: { colour: PALETTE.you, base: () => CRADLE, content: CANISTER, floats: true },
  sleeper: { colour: PALETTE.crew, base: () => CAPSULE, content: CAPSULE_LID, floats: false },
};

/** A fixture that is full or empty. Corners breathe round it for as long as it is worth a click. */
export class FixtureLife implements Living {
  private readonly centre: Point;
  private readonly glow: Prop;
  private readonly shade: Prop;
  private readonly base: Prop;
  private readonly corners: Prop;
  private readonly content: Prop;
  private readonly label: Prop | undefined;
  private readonly fader = new Fader(0.25);
  private wasFull: boolean | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly station: Station,
    private readonly fixture: Fixture,
    private readonly kind: Holder,
  ) {
    const { colour, base, content } = STYLES[kind];
    const centre = (this.centre = station.centreOf(fixture.cell));
    this.glow = new Prop(stage.fittings, glow(colour, 2.8), DEPTH.glow, centre);
    this.shade = new Prop(stage.fittings, SHADE, DEPTH.shade);
    this.base = new Prop(stage.fittings, base(true), DEPTH.fitting);
    this.corners = new Prop(stage.fittings, brackets(colour), DEPTH.fitting);
    // A capsule's lid closes over its sleeper.
    this.content = new Prop(stage.deck, content, kind === 'sleeper' ? DEPTH.debris : DEPTH.item);
    if (kind === 'canister')
      this.label = new Prop(stage.deck, tag(`+${station.level.canisterAir}`, colour), DEPTH.label);
  }

  show({ stock, seconds, age, isRewound }: Beat): void {
    const { centre, kind, label } = this;
    const { viewport } = this.stage;
    const { colour, base, floats } = STYLES[kind];
    const isFull = (stock & this.fixture.bit) !== 0;
    if (this.wasFull === !isFull && !isRewound) burst(this.stage.deck, centre, colour);
    this.wasFull = isFull;

    const full = ease(this.fader.toward(isFull, seconds));
    const breath = Math.sin(2.2 * age + centre.x);
    this.base
      .wear(base(isFull))
      .stand(centre)
      .setAlpha(floats ? full : 1);
    this.glow.setAlpha(full * (0.6 + 0.1 * breath) + (kind === 'socket' ? 0.2 * (1 - full) : 0));
    this.shade.stand(centre).setAlpha(kind === 'socket' ? 1 : full);
    this.corners
      .setAlpha(kind === 'socket' ? 1 : full)
      .stand(centre, (kind === 'sleeper' ? 1.2 : 1.03) + 0.035 * breath);
    const size = (floats ? 1.1 : kind === 'socket' ? 0.9 : 1) + 0.5 * (1 - full);
    const lean = floats ? 0.2 + 0.1 * Math.sin(1.3 * age + centre.y) : 0;
    this.content
      .setAlpha(full)
      .stand(viewport.beside(centre, 0, floats ? 0.04 * breath : 0), size, lean);
    if (!label) return;
    const gap = 0.51 * this.content.emphasis + 0.27 * label.emphasis;
    const side = labelSide(viewport, this.station, this.fixture.cell);
    label.setAlpha(full).stand(viewport.beside(centre, 0, side * gap));
  }
}
