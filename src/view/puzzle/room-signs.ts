import type { Station } from '../../station/station.ts';
import { signPlate, signSize } from '../art/ground/signs/paint-signs.ts';
import { signsOf, type Sign } from '../art/ground/signs/sign-placement.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import type { AnimatedView } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

/** The rooms' names. They hang over the light and the dark, so that all read alike. */
export class RoomSigns implements AnimatedView {
  private hung: { signs: readonly Sign[]; plates: StageSprite[] } | undefined;

  constructor(
    private readonly scene: SpriteScene,
    private readonly station: Station,
  ) {}

  show(): void {
    const { scene, station } = this;
    const { isTurned, upright, tileSize } = scene.viewport;
    const signs = signsOf(station, isTurned);
    if (signs !== this.hung?.signs) {
      for (const plate of this.hung?.plates ?? []) plate.destroy();
      const plates = signs.map(
        (sign) =>
          new StageSprite(scene, signPlate(sign, station.theme), DEPTH.marking, sign.middle),
      );
      this.hung = { signs, plates };
    }
    for (const plate of this.hung.plates) plate.setRotation(upright).grow(signSize(tileSize));
  }
}
