import Phaser from 'phaser';
import { SMALLEST_DETAILED } from '../../art/ground/paint-ground.ts';
import type { Pen } from '../../art/shapes.ts';
import { cover, overlap, type TileArea } from '../../art/tile-area.ts';
import type { Viewport } from '../../camera/viewport.ts';
import { blankTexture, discard, markRepainted } from './textures.ts';

const CHUNK_PIXELS = 512;
/** When there is a deadline, a chunk is baked in strips of at least this height. */
const MIN_STRIP = { rows: 4, pixels: 20 };
/** How many chunks out of view are kept, so that panning back bakes nothing. */
const SPARE_CHUNKS = 24;

/** Draws an area on a pen whose unit is a tile, and which is turned as the station is. */
export type TilePainter = (pen: Pen, area: TileArea, pixelsPerTile: number) => void;

export interface TileLayer {
  readonly bounds: TileArea;
  readonly paint: TilePainter;
  /** A fast, rough painter that is used first, so that no frame has to wait for `paint`. */
  readonly placeholder?: TilePainter;
}

interface Chunk {
  readonly area: TileArea;
  readonly image: Phaser.GameObjects.Image;
  readonly pen: Pen;
  stale: TileArea | undefined;
}

/** Holds a layer of the map at one resolution, in square chunks that are baked when first seen. */
export class ChunkCache {
  /** The least recently seen come first. */
  private readonly chunks = new Map<string, Chunk>();
  private readonly chunkTiles: number;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly layer: TileLayer,
    readonly pixelsPerTile: number,
    /**
     * Whether chunks are baked already rotated, as rotating on every frame is slow without a GPU.
     */
    readonly isTurned: boolean,
  ) {
    this.chunkTiles = Math.max(1, Math.floor(CHUNK_PIXELS / pixelsPerTile));
  }

  invalidate(area: TileArea): void {
    for (const chunk of this.chunks.values()) {
      const part = overlap(chunk.area, area);
      if (part) chunk.stale = chunk.stale ? cover(chunk.stale, part) : part;
    }
  }

  /** Creates any missing chunks in view, and evicts the least recently seen of the others. */
  ensureChunks(view: TileArea): void {
    const needed = [...this.chunksOver(view)].length;
    for (const [key, chunk] of this.chunks) {
      if (this.chunks.size <= needed + SPARE_CHUNKS) break;
      discard(chunk.image);
      this.chunks.delete(key);
    }
  }

  /**
   * Copies the visible part of a cache of another resolution, which looks better than the
   * placeholder.
   */
  copyFrom(older: ChunkCache, view: TileArea): void {
    for (const { area, pen: source } of older.chunks.values()) {
      const shared = overlap(area, view);
      const box = boxOf(area);
      for (const { pen } of shared ? this.chunksOver(shared) : []) {
        pen.clearRect(...box);
        pen.drawImage(source.canvas, ...box);
      }
    }
  }

  /** Bakes an area, until `deadline` on the performance clock. Says if it finished. */
  bake(area: TileArea, deadline: number): boolean {
    const rows =
      deadline < Infinity
        ? Math.max(MIN_STRIP.rows, Math.ceil(MIN_STRIP.pixels / this.pixelsPerTile))
        : Infinity;
    for (const chunk of this.chunksOver(area)) {
      while (chunk.stale) {
        const { stale } = chunk;
        const bottom = Math.min(stale.bottom, stale.top + rows);
        this.repaint(chunk.pen, { ...stale, bottom });
        chunk.stale = bottom < stale.bottom ? { ...stale, top: bottom } : undefined;
        if (performance.now() > deadline) return false;
      }
    }
    return true;
  }

  /**
   * Positions the chunks. Their edges are rounded to whole pixels, so that no seam shows between
   * them.
   */
  place(viewport: Viewport): void {
    const { visible } = viewport;
    const snap = (x: number, y: number): number[] =>
      Object.values(viewport.toCanvas({ x, y })).map(Math.round);
    for (const { area, image } of this.chunks.values()) {
      const [left, from] = snap(area.left, area.top);
      const [right, to] = snap(area.right, area.bottom);
      image
        .setVisible(overlap(area, visible) !== undefined)
        .setPosition(left, Math.min(from, to))
        .setDisplaySize(right - left, Math.abs(to - from));
    }
  }

  destroy(): void {
    for (const { image } of this.chunks.values()) discard(image);
  }

  private *chunksOver(area: TileArea): Generator<Chunk> {
    const { chunkTiles } = this;
    const part = overlap(area, this.layer.bounds);
    if (!part) return;
    for (
      let top = Math.floor(part.top / chunkTiles) * chunkTiles;
      top < part.bottom;
      top += chunkTiles
    ) {
      for (
        let left = Math.floor(part.left / chunkTiles) * chunkTiles;
        left < part.right;
        left += chunkTiles
      ) {
        const key = `${left},${top}`;
        const chunk = this.chunks.get(key) ?? this.newChunk(left, top);
        this.chunks.delete(key);
        this.chunks.set(key, chunk);
        yield chunk;
      }
    }
  }

  private newChunk(left: number, top: number): Chunk {
    const { scene, chunkTiles, layer, pixelsPerTile } = this;
    const area = overlap(
      { left, top, right: left + chunkTiles, bottom: top + chunkTiles },
      layer.bounds,
    )!;
    const across = (area.right - area.left) * pixelsPerTile;
    const down = (area.bottom - area.top) * pixelsPerTile;
    const [width, height] = this.isTurned ? [down, across] : [across, down];
    const { texture, pen } = blankTexture(scene, width, height);
    // So far out a tile is one flat colour, and smoothing would only blur its edges.
    if (pixelsPerTile > 1 && pixelsPerTile < SMALLEST_DETAILED)
      texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
    if (this.isTurned) pen.setTransform(0, -1, 1, 0, 0, height);
    pen.scale(pixelsPerTile, pixelsPerTile);
    pen.translate(-area.left, -area.top);
    layer.placeholder?.(pen, area, pixelsPerTile);
    const image = scene.add.image(0, 0, texture).setOrigin(0).setVisible(false);
    return { area, image, pen, stale: area };
  }

  private repaint(pen: Pen, area: TileArea): void {
    const box = boxOf(area);
    pen.save();
    pen.beginPath();
    pen.rect(...box);
    pen.clip();
    pen.clearRect(...box);
    this.layer.paint(pen, area, this.pixelsPerTile);
    pen.restore();
    markRepainted(pen);
  }
}

function boxOf({ left, top, right, bottom }: TileArea): [number, number, number, number] {
  return [left, top, right - left, bottom - top];
}
