import Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import type { Room } from '../../station/room.ts';
import type { Station } from '../../station/station.ts';
import { stretch } from '../art/bitmap.ts';
import { lampsOf, paintDarkness, paintWarmth } from '../art/ground/darkness.ts';
import { paintLamp, type Lamp } from '../art/ground/lamps.ts';
import { ChunkTiles } from '../art/ground/chunk-tiles.ts';
import { hash } from '../art/noise.ts';
import type { Sprite } from '../art/sprites/sprite.ts';
import { prefersReducedMotion } from '../shared/motion/reduced-motion.ts';
import { distance } from '../shared/motion/speed-profile.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { Fader } from '../shared/fader.ts';
import type { ViewFrame, Removable } from './animated-view.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';
import { LightTexture } from './light-texture.ts';

/** A lamp's brightness at each step of the flicker with which it turns on. */
const FLICKER = [0, 0.8, 0.15, 0.1, 0.9, 0.5, 1];
/** The share of a room's lighting-up time for which each lamp flickers. */
const FLICKER_SHARE = 0.4;

/** Centred on the edge of its wall. */
const LIT_LAMP: Sprite = {
  name: 'lit lamp',
  span: 1.2,
  paint(pen) {
    pen.translate(-0.5, 0);
    paintLamp(pen, 0, true);
  },
};

/**
 * Draws one room's darkness, and the light that flickers across it from its socket when power
 * arrives.
 */
export class RoomLightView implements Removable {
  private readonly tiles: ChunkTiles;
  private readonly sockets: readonly Point[];
  private readonly lamps: readonly (readonly [Lamp, StageSprite])[];
  private readonly mask: LightTexture;
  private readonly darkness: LightTexture;
  private readonly warmth: LightTexture;
  private readonly fader = new Fader(0.85);
  private shown = -1;

  constructor(
    scene: SpriteScene,
    private readonly station: Station,
    private readonly room: Room,
  ) {
    const { x, y, width, height } = room;
    this.tiles = new ChunkTiles(station, {
      left: x - 1,
      top: y - 1,
      right: x + width + 1,
      bottom: y + height + 1,
    });
    this.sockets = station.fixtures
      .filter(({ kind, cell }) => kind === 'socket' && station.wiring.roomAt(cell) === room)
      .map(({ cell }) => station.centreOf(cell));
    const { area } = this.tiles;
    this.mask = new LightTexture(scene, area);
    this.mask.image.setVisible(false);
    paintDarkness(this.mask.pen, this.tiles, room);
    this.darkness = new LightTexture(scene, area);
    this.darkness.multiply();
    this.warmth = new LightTexture(scene, area);
    paintWarmth(this.warmth.pen, this.tiles, room, this.sockets);
    this.warmth.blend(this.mask, 'destination-in');
    this.lamps = lampsOf(this.tiles, room).map((lamp) => {
      const sprite = new StageSprite(scene, LIT_LAMP, DEPTH.glow, {
        x: (lamp.x + lamp.faces.x + 1) / 2,
        y: (lamp.y + lamp.faces.y + 1) / 2,
      });
      return [lamp, sprite.setAngle(90 * lamp.side)];
    });
  }

  show({ power, seconds }: ViewFrame): void {
    const level = this.fader.toward(!this.station.wiring.isDark(this.room, power), seconds);
    if (level === this.shown) return;
    this.shown = level;
    this.warmth.image.setAlpha(level ** 2);
    for (const [lamp, sprite] of this.lamps) sprite.setAlpha(this.brightnessAt(lamp));
    this.darkness.image.setVisible(level < 1);
    const { pen } = this.darkness;
    const { left, top, right, bottom } = this.tiles.area;
    const light = new ImageData(right - left, bottom - top);
    let alpha = -1;
    this.tiles.eachTile(
      0,
      (x, y) => (light.data[(alpha += 4)] = 255 * this.brightnessAt({ x, y })),
    );
    this.darkness.blend(this.mask, 'copy');
    pen.globalCompositeOperation = 'destination-out';
    stretch(pen, light, left, top, light.width, light.height);
  }

  destroy(): void {
    for (const { image } of [this.mask, this.darkness, this.warmth]) image.destroy();
    for (const [, sprite] of this.lamps) sprite.destroy();
  }

  private brightnessAt(tile: Point): number {
    const { room, sockets, shown } = this;
    if (prefersReducedMotion()) return shown;
    const socketDistance = Math.min(...sockets.map((socket) => distance(socket, tile)));
    const delay = Math.min(
      1,
      socketDistance / Math.max(room.width, room.height) + 0.15 * hash(tile.x, tile.y, 0),
    );
    const share = (shown - delay * (1 - FLICKER_SHARE)) / FLICKER_SHARE;
    return FLICKER[Math.round(Phaser.Math.Clamp(share, 0, 1) * (FLICKER.length - 1))];
  }
}
