import type { Station } from '../../station/station.ts';
import { signPlate, signSize } from '../art/ground/room-names.ts';
import { signsOf, type Sign } from '../art/ground/signs.ts';
import type { DeckScene } from '../scenes/deck-scene.ts';
import type { Living } from './living.ts';
import { DEPTH, Prop } from './prop.ts';

/** The rooms' names. They hang over the light and the dark, so that all read alike. */
export class RoomSigns implements Living {
  private hung: { signs: readonly Sign[]; plates: Prop[] } | undefined;

  constructor(
    private readonly scene: DeckScene,
    private readonly station: Station,
  ) {}

  show(): void {
    const { scene, station } = this;
    const { isTurned, upright, tileSize } = scene.viewport;
    const signs = signsOf(station, isTurned);
    if (signs !== this.hung?.signs) {
      for (const plate of this.hung?.plates ?? []) plate.destroy();
      const plates = signs.map(
        (sign) => new Prop(scene, signPlate(sign, station.theme), DEPTH.marking, sign.middle),
      );
      this.hung = { signs, plates };
    }
    for (const plate of this.hung.plates) plate.setRotation(upright).grow(signSize(tileSize));
  }
}
