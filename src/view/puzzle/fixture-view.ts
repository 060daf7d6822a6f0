import type { Point } from '../../pathfinding/index.ts';
import type { Fixture, FixtureKind } from '../../station/fixture.ts';
import type { Station } from '../../station/station.ts';
import { ease } from '../art/noise.ts';
import { brackets, SHADE, tag } from '../art/sprites/markers.ts';
import { glow } from '../art/sprites/sprite.ts';
import { FIXTURE_ART } from '../art/sprites/fixtures.ts';
import type { Stage } from '../shared/stage.ts';
import { burst } from '../shared/spark-burst.ts';
import { Fader } from '../shared/fader.ts';
import { labelSide } from './fixture-label-side.ts';
import type { ViewFrame, AnimatedView } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

/** A fixture that is full or empty. Pulsing corner marks show for as long as it can be used. */
export class FixtureView implements AnimatedView {
  private readonly centre: Point;
  private readonly glow: StageSprite;
  private readonly shade: StageSprite;
  private readonly base: StageSprite;
  private readonly corners: StageSprite;
  private readonly content: StageSprite;
  private readonly label: StageSprite | undefined;
  private readonly fader = new Fader(0.25);
  private wasFull: boolean | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly station: Station,
    private readonly fixture: Fixture,
    private readonly kind: Exclude<FixtureKind, 'pod'>,
  ) {
    const { colour, base, content, holds } = FIXTURE_ART[kind];
    const centre = (this.centre = station.centreOf(fixture.cell));
    this.glow = new StageSprite(stage.stationLayer, glow(colour, 2.8), DEPTH.glow, centre);
    this.shade = new StageSprite(stage.stationLayer, SHADE, DEPTH.shade);
    this.base = new StageSprite(stage.stationLayer, base(true), DEPTH.fitting);
    this.corners = new StageSprite(stage.stationLayer, brackets(colour), DEPTH.fitting);
    this.content = new StageSprite(
      stage.actorLayer,
      content,
      holds === 'lid' ? DEPTH.debris : DEPTH.item,
    );
    if (kind === 'canister')
      this.label = new StageSprite(
        stage.actorLayer,
        tag(`+${station.level.canisterAir}`, colour),
        DEPTH.label,
      );
  }

  show({ stock, seconds, age, isRewound }: ViewFrame): void {
    const { centre, kind, label } = this;
    const { viewport } = this.stage;
    const { colour, base, holds } = FIXTURE_ART[kind];
    const floats = holds === 'loose';
    const isFull = (stock & this.fixture.bit) !== 0;
    if (this.wasFull === !isFull && !isRewound) burst(this.stage.actorLayer, centre, colour);
    this.wasFull = isFull;

    const full = ease(this.fader.toward(isFull, seconds));
    const breath = Math.sin(2.2 * age + centre.x);
    this.base
      .setSprite(base(isFull))
      .placeUpright(centre)
      .setAlpha(floats ? full : 1);
    this.glow.setAlpha(full * (0.6 + 0.1 * breath) + (holds === 'fitted' ? 0.2 * (1 - full) : 0));
    this.shade.placeUpright(centre).setAlpha(holds === 'fitted' ? 1 : full);
    this.corners
      .setAlpha(holds === 'fitted' ? 1 : full)
      .placeUpright(centre, (holds === 'lid' ? 1.2 : 1.03) + 0.035 * breath);
    const size = (floats ? 1.1 : holds === 'fitted' ? 0.9 : 1) + 0.5 * (1 - full);
    const lean = floats ? 0.2 + 0.1 * Math.sin(1.3 * age + centre.y) : 0;
    this.content
      .setAlpha(full)
      .placeUpright(viewport.beside(centre, 0, floats ? 0.04 * breath : 0), size, lean);
    if (!label) return;
    const gap = 0.51 * this.content.legibilityScale + 0.27 * label.legibilityScale;
    const side = labelSide(viewport, this.station, this.fixture.cell);
    label.setAlpha(full).placeUpright(viewport.beside(centre, 0, side * gap));
  }
}
