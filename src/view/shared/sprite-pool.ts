import type { Point } from '../../pathfinding/index.ts';
import type { Sprite } from '../art/sprites/sprite.ts';
import type { SpriteScene } from './scenes/sprite-scene.ts';
import { StageSprite } from './stage-sprite.ts';

/** Sprites that are put down afresh on every frame, so that only what is in view costs anything. */
export class SpritePool {
  private readonly racks = new Map<Sprite, { readonly props: StageSprite[]; used: number }>();

  constructor(private readonly scene: SpriteScene) {}

  /** Takes back the last frame's. */
  clear(): void {
    for (const rack of this.racks.values()) {
      while (rack.used > 0) rack.props[--rack.used].visible = false;
    }
  }

  /** A sprite must be the same object, at the same depth, on every frame. */
  put(sprite: Sprite, depth: number, { x, y }: Point): StageSprite {
    if (!this.racks.has(sprite)) this.racks.set(sprite, { props: [], used: 0 });
    const rack = this.racks.get(sprite)!;
    const prop = (rack.props[rack.used++] ??= new StageSprite(this.scene, sprite, depth));
    return prop.setPosition(x, y).setVisible(true);
  }
}
