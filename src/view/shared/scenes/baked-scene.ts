import Phaser from 'phaser';
import { GROUND_REACH } from '../../art/ground/paint-ground.ts';
import { widened } from '../../art/tile-area.ts';
import type { Viewport } from '../../camera/viewport.ts';
import { ChunkCache, type TileLayer, type TilePainter } from './chunk-cache.ts';

/** How long the zoom must stay unchanged before the chunks are baked again to match it. */
const ZOOM_SETTLE_MS = 120;
/** How much of each frame baking may take. */
const FRAME_BUDGET_MS = 6;
/**
 * With at most this many tiles in view, the first frame is baked completely. A pause goes unnoticed
 * when the whole view changes, but a placeholder would flash.
 */
const MAX_FIRST_FRAME_TILES = 5000;
/**
 * A layer that has a placeholder is also baked this far beyond the view, for this long each frame.
 */
const PREFETCH = { pixels: 256, budgetMs: 1.5 };

/** Shows one layer of the map in baked chunks, at a resolution that follows the zoom. */
export class BakedScene extends Phaser.Scene {
  private shown: ChunkCache | undefined;
  /**
   * The cache for a new zoom. It is baked over a few frames, and replaces `shown` when complete.
   */
  private next: ChunkCache | undefined;
  /** Whether the last frame left part of the view unbaked, or baked for another zoom. */
  isBaking = false;
  private layer: TileLayer | undefined;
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

  show(
    map: { width: number; height: number },
    paint: TilePainter,
    placeholder?: TilePainter,
  ): void {
    this.clear();
    const [left, top] = [-GROUND_REACH, -GROUND_REACH];
    const bounds = { left, top, right: map.width - left, bottom: map.height - top };
    this.layer = { bounds, paint, placeholder };
  }

  clear(): void {
    this.dropCaches();
    this.layer = undefined;
  }

  /** Has an area, or everything, painted again before it is next drawn. */
  invalidate(area = this.layer?.bounds): void {
    if (!area) return;
    this.shown?.invalidate(area);
    this.next?.invalidate(area);
  }

  private refresh(): void {
    const { layer, viewport } = this;
    this.isBaking = false;
    if (!layer) return;
    const { visible, isTurned } = viewport;
    if (this.shown && this.shown.isTurned !== isTurned) this.dropCaches();
    const now = performance.now();
    if (viewport.scale !== this.lastScale) this.zoomedAt = now;
    this.lastScale = viewport.scale;

    const wantedPixelsPerTile = Math.ceil(viewport.scale);
    const newCache = (): ChunkCache => new ChunkCache(this, layer, wantedPixelsPerTile, isTurned);
    const tiles = (visible.right - visible.left) * (visible.bottom - visible.top);
    const isSmallFirstFrame = !this.shown && tiles <= MAX_FIRST_FRAME_TILES;
    // Zooming far out at a high resolution would bake hundreds of chunks, so the cache is replaced
    // at once.
    if (!this.shown || this.shown.pixelsPerTile > 2 * wantedPixelsPerTile) {
      const cache = newCache();
      if (this.shown && layer.placeholder) cache.copyFrom(this.shown, visible);
      this.swap(cache);
    }
    if (this.next?.pixelsPerTile !== wantedPixelsPerTile) {
      this.next?.destroy();
      const wanted =
        this.shown?.pixelsPerTile !== wantedPixelsPerTile && now - this.zoomedAt > ZOOM_SETTLE_MS;
      this.next = wanted ? newCache() : undefined;
    }
    if (this.next?.bake(visible, now + FRAME_BUDGET_MS)) {
      this.swap(this.next);
      this.next = undefined;
    }
    const shown = this.shown!;
    shown.ensureChunks(visible);
    const deadline = !layer.placeholder || isSmallFirstFrame ? Infinity : now + FRAME_BUDGET_MS;
    this.isBaking = !shown.bake(visible, deadline) || shown.pixelsPerTile !== wantedPixelsPerTile;
    if (deadline < Infinity && !this.isBaking)
      shown.bake(widened(visible, PREFETCH.pixels / wantedPixelsPerTile), now + PREFETCH.budgetMs);
    shown.place(viewport);
  }

  private dropCaches(): void {
    this.shown?.destroy();
    this.next?.destroy();
    this.shown = this.next = undefined;
  }

  private swap(cache: ChunkCache): void {
    this.shown?.destroy();
    this.shown = cache;
  }
}
