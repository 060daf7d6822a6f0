import Phaser from 'phaser';
import { Pointer } from '../camera/pointer.ts';
import { Viewport } from '../camera/viewport.ts';
import { BakedScene } from './scenes/baked-scene.ts';
import { SpriteScene } from './scenes/sprite-scene.ts';
import { SkyScene } from './scenes/sky-scene.ts';

/** The canvas: Phaser's scenes from back to front, the view on them and the pointer over them. */
export class Stage {
  readonly viewport = new Viewport();
  readonly sky = new SkyScene(this.viewport);
  readonly ground = new BakedScene('ground', this.viewport);
  /** Whatever is part of the station but changes: lights, doors, sockets. */
  readonly fittings = new SpriteScene('fittings', this.viewport);
  /** The hatch over floor that the air cannot pay for. */
  readonly reach = new BakedScene('reach', this.viewport);
  /** For the Nav console's marks, between the ground and the bodies. */
  readonly overlay = new BakedScene('chart', this.viewport);
  readonly deck = new SpriteScene('deck', this.viewport);
  readonly pointer: Pointer;
  readonly ready: Promise<void>;
  private onFrames: ((seconds: number) => void)[] = [];
  private readonly game: Phaser.Game;

  /** `frame` is an empty element that the page's layout keeps clear of every panel. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly frame: HTMLElement,
  ) {
    this.pointer = new Pointer(canvas, this.viewport);
    this.game = new Phaser.Game({
      // AUTO would pick software WebGL where there is no GPU, at a few frames a second.
      type: Phaser.CANVAS,
      canvas,
      banner: false,
      autoFocus: false,
      // The sky covers every pixel.
      clearBeforeRender: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
    });
    this.ready = this.start();
  }

  /** Until `clear`, calls back on every frame, once the tweens have moved, with the seconds since the last. */
  onFrame(callback: (seconds: number) => void): void {
    this.onFrames.push(callback);
  }

  /** Takes a level off the stage. */
  clear(): void {
    this.onFrames = [];
    for (const scene of [this.ground, this.fittings, this.reach, this.overlay, this.deck])
      scene.clear();
    this.pointer.brush = this.pointer.cursor = undefined;
    this.pointer.onClick = this.pointer.onPan = (): void => {};
  }

  /** Starts the frames again. A throw inside Phaser's loop ends it, though it still counts as running. */
  resume(): void {
    this.game.loop.sleep();
    // A throw in mid-drawing leaves its transform and clip on the canvas. Setting the size clears
    // them, as the context's `reset()` does only from Safari 17.2.
    const { width } = this.canvas;
    this.canvas.width = width;
    this.game.loop.wake();
  }

  private async start(): Promise<void> {
    await new Promise((resolve) => this.game.events.once(Phaser.Core.Events.READY, resolve));
    for (const scene of [
      this.sky,
      this.ground,
      this.fittings,
      this.reach,
      this.overlay,
      this.deck,
    ]) {
      this.game.scene.add('', scene, true);
    }
    this.deck.events.on(Phaser.Scenes.Events.UPDATE, (_: number, ms: number) => {
      for (const callback of this.onFrames) callback(ms / 1000);
    });
    new ResizeObserver(() => this.resize()).observe(this.frame);
    // Dragging the window to another screen changes the pixel ratio, and raises no resize.
    this.game.events.on(Phaser.Core.Events.PRE_STEP, () => {
      if (devicePixelRatio !== this.viewport.pixelRatio) this.resize();
    });
    this.resize();
  }

  /** Phaser ignores the pixel ratio, so it is given a canvas in device pixels; CSS sizes it. */
  resize(): void {
    const { canvas, game, viewport } = this;
    const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    if (width !== canvas.width || height !== canvas.height) game.scale.resize(width, height);
    viewport.resize(width, height, devicePixelRatio, this.frame.getBoundingClientRect());
  }
}
