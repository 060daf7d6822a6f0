import Phaser from 'phaser';
import { Pointer } from '../camera/pointer.ts';
import { Viewport } from '../camera/viewport.ts';
import { CanvasPainter } from './rendering/canvas-painter.ts';
import { FrameLoop } from './rendering/frame-loop.ts';
import { RecordingContext } from './rendering/recording-context.ts';
import { BakedScene } from './scenes/baked-scene.ts';
import { SpriteScene } from './scenes/sprite-scene.ts';
import { SkyScene } from './scenes/sky-scene.ts';

/** Owns the canvas: Phaser's scenes (declared from back to front), the viewport and the pointer. */
export class Stage {
  readonly viewport = new Viewport();
  readonly sky = new SkyScene(this.viewport);
  readonly ground = new BakedScene('ground', this.viewport);
  /** The parts of the station that change but do not move, such as lights, doors and sockets. */
  readonly stationLayer = new SpriteScene('station', this.viewport);
  /** The hatching over floor that the astronaut has too little air to reach. */
  readonly reachLayer = new BakedScene('reach', this.viewport);
  /** For the Nav console's marks, between the ground and the bodies. */
  readonly overlay = new BakedScene('overlay', this.viewport);
  /**
   * Everything that moves or lies on top: the astronaut, crew, debris, items, routes and labels.
   */
  readonly actorLayer = new SpriteScene('actors', this.viewport);
  readonly pointer: Pointer;
  readonly ready: Promise<void>;
  /** Whether `keepAwake` has been called since the last frame began. */
  private isInMotion = false;
  private frameCallbacks: ((seconds: number) => void)[] = [];
  private readonly game: Phaser.Game;
  private readonly recorder = new RecordingContext();
  private readonly painter: CanvasPainter;
  private readonly loop = new FrameLoop((time, elapsed) => this.step(time, elapsed));

  /** `frame` is an empty element that the page's layout keeps clear of every panel. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly frame: HTMLElement,
  ) {
    this.pointer = new Pointer(canvas, this.viewport);
    this.painter = new CanvasPainter(canvas);
    this.game = new Phaser.Game({
      // AUTO would pick software WebGL where there is no GPU, at a few frames a second.
      type: Phaser.CANVAS,
      canvas,
      context: this.recorder as unknown as CanvasRenderingContext2D,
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
    this.frameCallbacks.push(callback);
  }

  /**
   * Keeps frames at the screen's rate for the next few seconds. Inputs and tweens do this by
   * themselves. Call it on each frame of any other movement that must be smooth. The stars do not
   * twinkle on such a frame.
   */
  keepAwake(): void {
    this.isInMotion = true;
    this.loop.wake();
  }

  /** Removes the current level's graphics, frame callbacks and pointer handlers. */
  clear(): void {
    this.keepAwake();
    this.frameCallbacks = [];
    for (const scene of [
      this.ground,
      this.stationLayer,
      this.reachLayer,
      this.overlay,
      this.actorLayer,
    ])
      scene.clear();
    this.pointer.chooseBrush = (): undefined => undefined;
    this.pointer.cursor = this.pointer.onGrab = undefined;
    this.pointer.onClick = this.pointer.onPan = (): void => {};
  }

  /** Restarts rendering after an error, because an exception inside a frame stops the loop. */
  resume(): void {
    this.recorder.takeDrawings();
    // A throw in mid-drawing leaves its transform and clip on the canvas. Setting the size clears
    // them, as the context's `reset()` does only from Safari 17.2.
    const { width } = this.canvas;
    this.canvas.width = width;
    this.painter.invalidate();
    this.loop.start();
  }

  private async start(): Promise<void> {
    await new Promise((resolve) => this.game.events.once(Phaser.Core.Events.READY, resolve));
    for (const scene of [
      this.sky,
      this.ground,
      this.stationLayer,
      this.reachLayer,
      this.overlay,
      this.actorLayer,
    ]) {
      this.game.scene.add('', scene, true);
    }
    this.actorLayer.events.on(Phaser.Scenes.Events.UPDATE, (_: number, ms: number) => {
      for (const callback of this.frameCallbacks) callback(ms / 1000);
    });
    new ResizeObserver(() => this.resize()).observe(this.frame);
    this.resize();
    // Phaser's own loop would run a frame on every refresh of the screen, for ever.
    this.game.loop.stop();
    this.recorder.takeDrawings();
    this.loop.start();
  }

  /** Runs one frame. Returns whether the picture changed. */
  private step(time: number, elapsed: number): boolean {
    // Dragging the window to another screen changes the pixel ratio, and raises no resize.
    if (devicePixelRatio !== this.viewport.pixelRatio) this.resize();
    // Phaser's loop is stopped, but scenes can still read the length of the frame from it.
    this.game.loop.delta = elapsed;
    this.sky.isHeldStill = this.isInMotion;
    this.isInMotion = false;
    this.game.step(time, elapsed);
    const hasChanged = this.painter.paint(this.recorder.takeDrawings());
    const isBusy =
      [this.stationLayer, this.actorLayer].some((layer) => layer.isTweening) ||
      [this.ground, this.reachLayer, this.overlay].some((layer) => layer.isBaking);
    if (isBusy) this.keepAwake();
    return hasChanged;
  }

  /** Phaser ignores the pixel ratio, so it is given a canvas in device pixels; CSS sizes it. */
  resize(): void {
    const { canvas, game, viewport } = this;
    const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    if (width !== canvas.width || height !== canvas.height) {
      game.scale.resize(width, height);
      this.painter.invalidate();
    }
    this.keepAwake();
    viewport.resize(width, height, devicePixelRatio, this.frame.getBoundingClientRect());
  }
}
