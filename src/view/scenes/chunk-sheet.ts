import type Phaser from 'phaser';
import type { Pen } from '../art/shapes.ts';
import type { TileArea } from '../art/tile-area.ts';
import type { Viewport } from '../camera/viewport.ts';
import { blankTexture, discard } from './baking.ts';

const CHUNK_PIXELS = 512;
/** How many chunks out of view are kept, so that panning back bakes nothing. */
const SPARE_CHUNKS = 24;

/** Draws an area on a pen whose unit is a tile. */
export type TilePainter = (pen: Pen, area: TileArea, pixelsPerTile: number) => void;

interface Chunk {
  readonly area: TileArea;
  readonly image: Phaser.GameObjects.Image;
  readonly pen: Pen;
  stale: TileArea | undefined;
}

/** A picture of the map at one resolution, in square chunks that are baked when first seen. */
export class ChunkSheet {
  /** The least recently seen come first. */
  private readonly chunks = new Map<string, Chunk>();
  private readonly side: number;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly paint: TilePainter,
    private readonly bounds: TileArea,
    readonly pixelsPerTile: number,
  ) {
    this.side = Math.max(1, Math.floor(CHUNK_PIXELS / pixelsPerTile));
  }

  invalidate(area: TileArea): void {
    for (const chunk of this.chunks.values()) {
      const part = overlap(chunk.area, area);
      if (part) chunk.stale = chunk.stale ? cover(chunk.stale, part) : part;
    }
  }

  /** Bakes what the view needs, until `deadline` on the performance clock. Says if it finished. */
  bake(viewport: Viewport, deadline: number): boolean {
    const { side } = this;
    const view = overlap(viewport.visible, this.bounds);
    if (!view) return true;
    let needed = 0;
    for (let top = Math.floor(view.top / side) * side; top < view.bottom; top += side) {
      for (let left = Math.floor(view.left / side) * side; left < view.right; left += side) {
        const key = `${left},${top}`;
        const chunk = this.chunks.get(key) ?? this.blankChunk(left, top);
        this.chunks.delete(key);
        this.chunks.set(key, chunk);
        needed++;
        if (!chunk.stale) continue;
        this.repaint(chunk, chunk.stale);
        if (performance.now() > deadline) return false;
      }
    }
    for (const [key, chunk] of this.chunks) {
      if (this.chunks.size <= needed + SPARE_CHUNKS) break;
      discard(chunk.image);
      this.chunks.delete(key);
    }
    return true;
  }

  /** Neighbours share an edge on a whole pixel at every zoom, which leaves no room for a seam. */
  place({ origin, scale, visible }: Viewport): void {
    const snap = (tiles: number): number => Math.round(tiles * scale);
    for (const { area, image } of this.chunks.values()) {
      image
        .setVisible(overlap(area, visible) !== undefined)
        .setPosition(origin.x + snap(area.left), origin.y + snap(area.top))
        .setDisplaySize(snap(area.right) - snap(area.left), snap(area.bottom) - snap(area.top));
    }
  }

  destroy(): void {
    for (const { image } of this.chunks.values()) discard(image);
  }

  private blankChunk(left: number, top: number): Chunk {
    const { scene, side, pixelsPerTile } = this;
    const area = overlap({ left, top, right: left + side, bottom: top + side }, this.bounds)!;
    const width = (area.right - area.left) * pixelsPerTile;
    const { texture, pen } = blankTexture(scene, width, (area.bottom - area.top) * pixelsPerTile);
    pen.scale(pixelsPerTile, pixelsPerTile);
    pen.translate(-area.left, -area.top);
    const image = scene.add.image(0, 0, texture).setOrigin(0).setVisible(false);
    return { area, image, pen, stale: area };
  }

  private repaint(chunk: Chunk, area: TileArea): void {
    const { pen } = chunk;
    const box = [area.left, area.top, area.right - area.left, area.bottom - area.top] as const;
    pen.save();
    pen.beginPath();
    pen.rect(...box);
    pen.clip();
    pen.clearRect(...box);
    this.paint(pen, area, this.pixelsPerTile);
    pen.restore();
    chunk.stale = undefined;
  }
}

export function overlap(a: TileArea, b: TileArea): TileArea | undefined {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const right = Math.min(a.right, b.right);
  const bottom = Math.min(a.bottom, b.bottom);
  return left < right && top < bottom ? { left, top, right, bottom } : undefined;
}

function cover(a: TileArea, b: TileArea): TileArea {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}
