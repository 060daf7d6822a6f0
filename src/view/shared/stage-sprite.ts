import Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import { LEGIBLE, type Sprite } from '../art/sprites/sprite.ts';
import { MAX_TILE_SIZE } from '../camera/viewport.ts';
import { bakeSprite, CLEARED } from './scenes/textures.ts';
import type { SpriteScene } from './scenes/sprite-scene.ts';

const SOFT_TEXTURE_PIXELS = 256;

/** Drawing order within a scene. Higher values are drawn on top. */
export const DEPTH = {
  // In the stage's station layer.
  light: 1,
  cable: 2,
  glow: 3,
  shade: 3.5,
  floor: 4,
  marking: 5,
  fitting: 6,
  // In the stage's actor layer.
  pod: 3,
  item: 4,
  route: 5,
  ghost: 6,
  halo: 7,
  name: 7.5,
  crew: 8,
  debris: 9,
  label: 9.5,
  thrust: 10,
  astronaut: 11,
  casualty: 12,
  flight: 20,
} as const;

const texturesByScene = new WeakMap<Phaser.Scene, Map<string, Phaser.Textures.Texture>>();

/**
 * A sprite's texture. It is baked for the closest zoom when first needed, and kept until the scene
 * is cleared.
 */
export function textureOf(scene: Phaser.Scene, sprite: Sprite): Phaser.Textures.Texture {
  if (!texturesByScene.has(scene)) {
    texturesByScene.set(scene, new Map());
    scene.events.once(CLEARED, () => texturesByScene.delete(scene));
  }
  const textures = texturesByScene.get(scene)!;
  const { name, span, height, isSoft, paint } = sprite;
  if (!textures.has(name)) {
    const pixels = isSoft
      ? SOFT_TEXTURE_PIXELS
      : Math.ceil(span * MAX_TILE_SIZE * devicePixelRatio);
    const texture = bakeSprite(scene, span, pixels, paint, height);
    if (isSoft) texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
    textures.set(name, texture);
  }
  return textures.get(name)!;
}

/** A Phaser image that shows a `Sprite`, with its position and size in tiles. */
export class StageSprite extends Phaser.GameObjects.Image {
  declare scene: SpriteScene;

  constructor(
    scene: SpriteScene,
    private sprite: Sprite,
    depth: number,
    { x, y }: Point = { x: 0, y: 0 },
  ) {
    super(scene, x, y, textureOf(scene, sprite));
    scene.add.existing(this.setDepth(depth).setRelativeSize(1));
  }

  /** Changes to another sprite of the same span. */
  setSprite(sprite: Sprite): this {
    if (sprite.name === this.sprite.name) return this;
    this.sprite = sprite;
    return this.setTexture(textureOf(this.scene, sprite).key);
  }

  /** The factor by which `placeUpright` enlarges the sprite, so that it is legible at this zoom. */
  get legibilityScale(): number {
    return this.scene.viewport.atLeast(this.sprite.legibleAt ?? LEGIBLE.thing);
  }

  /**
   * Moves the sprite, turns it upright on the page and keeps it large enough to recognise. Call it
   * on every frame, because the zoom and the orientation can change.
   */
  placeUpright(at: Point, size = 1, lean = 0): this {
    return this.copyPosition(at)
      .setRotation(this.scene.viewport.upright + lean)
      .setRelativeSize(size * this.legibilityScale);
  }

  /** Sets the size as a multiple of the sprite's own. */
  setRelativeSize(across: number, down: number = across): this {
    const { span, height = span } = this.sprite;
    return this.setDisplaySize(span * across, height * down);
  }
}
