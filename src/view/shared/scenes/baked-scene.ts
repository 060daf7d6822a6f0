import Phaser from 'phaser';
import { GROUND_REACH } from '../../art/ground/paint-ground.ts';
import { widened } from '../../art/tile-area.ts';
import type { Viewport } from '../../camera/viewport.ts';
import { ChunkCache, type TilePicture, type TilePainter } from './chunk-cache.ts';

/** How long the zoom must rest before the picture is baked again to match it, in ms. */
const SETTLE_TIME = 120;
/** How much of a frame that baking may take, in ms. */
const FRAME_BUDGET = 6;
/** Up to this many tiles, a first frame is baked whole: a pause at a cut goes unnoticed, but a draft would flash. */
const WHOLE_AT_A_CUT = 5000;
/** With a draft, the picture is baked this many pixels beyond the view, for this long a frame. */
const AHEAD = { pixels: 256, budget: 1.5 };

/** Shows a picture of the map in baked chunks, at a resolution that follows the zoom. */
export class BakedScene extends Phaser.Scene {
  private shown: ChunkCache | undefined;
  /** Baked out of sight over a few frames, and shown once it is whole. */
  private next: ChunkCache | undefined;
  private picture: TilePicture | undefined;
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

  show(map: { width: number; height: number }, paint: TilePainter, draft?: TilePainter): void {
    this.clear();
    const [left, top] = [-GROUND_REACH, -GROUND_REACH];
    const bounds = { left, top, right: map.width - left, bottom: map.height - top };
    this.picture = { bounds, paint, draft };
  }

  clear(): void {
    this.dropSheets();
    this.picture = undefined;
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
    const { visible, isTurned } = viewport;
    if (this.shown && this.shown.isTurned !== isTurned) this.dropSheets();
    const now = performance.now();
    if (viewport.scale !== this.lastScale) this.zoomedAt = now;
    this.lastScale = viewport.scale;

    const sharp = Math.ceil(viewport.scale);
    const newSheet = (): ChunkCache => new ChunkCache(this, picture, sharp, isTurned);
    const tiles = (visible.right - visible.left) * (visible.bottom - visible.top);
    const isCut = !this.shown && tiles <= WHOLE_AT_A_CUT;
    // Zooming far out on a fine sheet would bake chunks by the hundred, so that cannot wait.
    if (!this.shown || this.shown.pixelsPerTile > 2 * sharp) {
      const sheet = newSheet();
      if (this.shown && picture.draft) sheet.inherit(this.shown, visible);
      this.swap(sheet);
    }
    if (this.next?.pixelsPerTile !== sharp) {
      this.next?.destroy();
      const wanted = this.shown?.pixelsPerTile !== sharp && now - this.zoomedAt > SETTLE_TIME;
      this.next = wanted ? newSheet() : undefined;
    }
    if (this.next?.bake(visible, now + FRAME_BUDGET)) {
      this.swap(this.next);
      this.next = undefined;
    }
    const shown = this.shown!;
    shown.cover(visible);
    if (!picture.draft || isCut) shown.bake(visible, Infinity);
    else if (shown.bake(visible, now + FRAME_BUDGET) && shown.pixelsPerTile === sharp)
      shown.bake(widened(visible, AHEAD.pixels / sharp), now + AHEAD.budget);
    shown.place(viewport);
  }

  private dropSheets(): void {
    this.shown?.destroy();
    this.next?.destroy();
    this.shown = this.next = undefined;
  }

  private swap(sheet: ChunkCache): void {
    this.shown?.destroy();
    this.shown = sheet;
  }
}
