import Phaser from 'phaser';
import { GROUND_REACH } from '../art/ground/ground.ts';
import type { TileArea } from '../art/tile-area.ts';
import type { Viewport } from '../camera/viewport.ts';
import { ChunkSheet, type TilePainter } from './chunk-sheet.ts';

/** How long the zoom must rest before the picture is baked again to match it, in ms. */
const SETTLE_TIME = 120;
/** How much of a frame that baking may take, in ms. */
const FRAME_BUDGET = 6;

/** Shows a picture of the map in baked chunks, at a resolution that follows the zoom. */
export class BakedScene extends Phaser.Scene {
  private shown: ChunkSheet | undefined;
  /** Baked out of sight over a few frames, and shown once it is whole. */
  private next: ChunkSheet | undefined;
  private picture: { paint: TilePainter; bounds: TileArea } | undefined;
  private lastScale = 0;
  private zoomedAt = 0;

  constructor(
    key: string,
    private readonly viewport: Viewport,
  ) {
    super(key);
  }

  create(): void {
    // The camera can move in any scene's update, so chunks are placed just before drawing.
    this.events.on(Phaser.Scenes.Events.PRE_RENDER, () => this.refresh());
  }

  show(map: { width: number; height: number }, paint: TilePainter): void {
    this.clear();
    const [left, top] = [-GROUND_REACH, -GROUND_REACH];
    const bounds = { left, top, right: map.width - left, bottom: map.height - top };
    this.picture = { paint, bounds };
  }

  clear(): void {
    this.shown?.destroy();
    this.next?.destroy();
    this.shown = this.next = this.picture = undefined;
  }

  /** Has an area, or everything, painted again before it is next drawn. */
  invalidate(area = this.picture?.bounds): void {
    if (!area) return;
    this.shown?.invalidate(area);
    this.next?.invalidate(area);
  }

  private refresh(): void {
    const { picture, viewport } = this;
    if (!picture) return;
    const now = performance.now();
    if (viewport.scale !== this.lastScale) this.zoomedAt = now;
    this.lastScale = viewport.scale;

    const sharp = Math.ceil(viewport.scale);
    const newSheet = (): ChunkSheet => new ChunkSheet(this, picture.paint, picture.bounds, sharp);
    // Zooming far out on a fine sheet would bake chunks by the hundred, so that cannot wait.
    if (!this.shown || this.shown.pixelsPerTile > 2 * sharp) this.swap(newSheet());
    if (this.next?.pixelsPerTile !== sharp) {
      this.next?.destroy();
      const wanted = this.shown?.pixelsPerTile !== sharp && now - this.zoomedAt > SETTLE_TIME;
      this.next = wanted ? newSheet() : undefined;
    }
    if (this.next?.bake(viewport, now + FRAME_BUDGET)) {
      this.swap(this.next);
      this.next = undefined;
    }
    this.shown?.bake(viewport, Infinity);
    this.shown?.place(viewport);
  }

  private swap(sheet: ChunkSheet): void {
    this.shown?.destroy();
    this.shown = sheet;
  }
}
