import type { Point } from '../../pathfinding/index.ts';
import type { Sprite } from '../art/sprites/sprite.ts';
import type { SpriteScene } from './scenes/sprite-scene.ts';
import { StageSprite } from './stage-sprite.ts';

/**
 * Reuses sprites that are placed again on every frame, so that only those in view cost anything.
 */
export class SpritePool {
  private readonly pools = new Map<Sprite, { readonly images: StageSprite[]; used: number }>();

  constructor(private readonly scene: SpriteScene) {}

  /** Hides all the sprites, and makes them available to `put` again. */
  clear(): void {
    for (const pool of this.pools.values()) {
      while (pool.used > 0) pool.images[--pool.used].visible = false;
    }
  }

  /** A sprite must be the same object, at the same depth, on every frame. */
  put(sprite: Sprite, depth: number, { x, y }: Point): StageSprite {
    if (!this.pools.has(sprite)) this.pools.set(sprite, { images: [], used: 0 });
    const pool = this.pools.get(sprite)!;
    const image = (pool.images[pool.used++] ??= new StageSprite(this.scene, sprite, depth));
    return image.setPosition(x, y).setVisible(true);
  }
}
