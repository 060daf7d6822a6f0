import type { Heading, Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { ease, mix } from '../art/noise.ts';
import { CHEVRON, DEAD_CHEVRON, FAN_BLADES } from '../art/sprites/doors-fans-and-shafts.ts';
import { prefersReducedMotion } from '../shared/motion/reduced-motion.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { Fader } from '../shared/fader.ts';
import type { ViewFrame, Removable } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

const ANGLE: Record<Heading, number> = { east: 0, south: 90, west: 180, north: -90 };

/**
 * A fan: spinning blades, and chevrons that move with the wind. Both stop when the room has no
 * power.
 */
export class FanView implements Removable {
  private readonly centre: Point;
  private readonly blades: StageSprite;
  private readonly chevrons: readonly StageSprite[];
  private readonly fader = new Fader(0.8);

  constructor(
    scene: SpriteScene,
    private readonly station: Station,
    private readonly cell: number,
    heading: Heading,
  ) {
    this.centre = station.centreOf(cell);
    this.blades = new StageSprite(scene, FAN_BLADES, DEPTH.floor, this.centre);
    this.chevrons = [0, 1].map(() =>
      new StageSprite(scene, CHEVRON, DEPTH.marking).setAngle(ANGLE[heading]),
    );
  }

  show({ power, seconds, age }: ViewFrame): void {
    const { wiring } = this.station;
    const wind = this.fader.toward(!wiring.isDark(wiring.roomAt(this.cell), power), seconds);
    const stream = prefersReducedMotion() ? 0 : wind;
    this.blades.setAlpha(mix(0.4, 1, wind)).rotation += 9 * stream * seconds;
    this.chevrons.forEach((mark, i) => {
      const along = mix(0.34 + 0.32 * i, (0.9 * age + i / 2) % 1, stream) - 0.5;
      const { x, y } = this.centre;
      mark
        .setSprite(wind > 0.5 ? CHEVRON : DEAD_CHEVRON)
        .setPosition(x + along * Math.cos(mark.rotation), y + along * Math.sin(mark.rotation))
        .setAlpha(mix(0.85, 1, wind) * ease(7 * (0.5 - Math.abs(along))));
    });
  }

  destroy(): void {
    for (const sprite of [this.blades, ...this.chevrons]) sprite.destroy();
  }
}
