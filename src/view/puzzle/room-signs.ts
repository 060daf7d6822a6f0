import type { Station } from '../../station/station.ts';
import { signPlate, signSize } from '../art/ground/signs/paint-signs.ts';
import { signsOf, type Sign } from '../art/ground/signs/sign-placement.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import type { AnimatedView } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

/**
 * The rooms' name signs. They are drawn above the lighting, so that they stay readable in the dark.
 */
export class RoomSigns implements AnimatedView {
  private shown: { signs: readonly Sign[]; plates: StageSprite[] } | undefined;

  constructor(
    private readonly scene: SpriteScene,
    private readonly station: Station,
  ) {}

  show(): void {
    const { scene, station } = this;
    const { isTurned, upright, tileSize } = scene.viewport;
    const signs = signsOf(station, isTurned);
    if (signs !== this.shown?.signs) {
      for (const plate of this.shown?.plates ?? []) plate.destroy();
      const plates = signs.map(
        (sign) =>
          new StageSprite(scene, signPlate(sign, station.theme), DEPTH.marking, sign.middle),
      );
      this.shown = { signs, plates };
    }
    for (const plate of this.shown.plates)
      plate.setRotation(upright).setRelativeSize(signSize(tileSize));
  }
}
