import type { Point } from '../../pathfinding/index.ts';
import type { Brush } from '../../view/camera/pointer.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { byId, element } from '../dom.ts';
import { isForGame, isOnStation } from '../shortcuts.ts';
import { isKey } from './key-layout.ts';
import './tile-cursor.css';

/** How many tiles an arrow moves with Shift held. */
const SHIFT_STEP_TILES = 5;
const ZOOM_STEP = 1.25;

const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** What the cursor moves over. Points are in tiles. */
export interface CursorMap {
  /** Where the cursor first appears. */
  home(): Point;
  holds(point: Point): boolean;
  /** The things of interest, in any order. */
  sights(): Point[];
}

/** The keyboard's pointer, until `signal` aborts. It hovers, clicks and paints as the mouse does. */
export class TileCursor {
  /** Called after each key press that leaves the cursor visible. */
  onKey?: () => void;
  private readonly brackets = element('div', { id: 'cursor', hidden: true });
  /** The brush that a held Enter is drawing with. */
  private drawing: Brush | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly map: CursorMap,
    signal: AbortSignal,
  ) {
    const canvas = byId('stage');
    canvas.after(this.brackets);
    addEventListener('keydown', (event) => this.press(event), { signal });
    addEventListener('keyup', ({ key }) => key === 'Enter' && this.endStroke(), { signal });
    canvas.addEventListener('blur', () => this.endStroke(), { signal });
    canvas.addEventListener('keyup', ({ key }) => key === 'Tab' && this.showOnFocus(), { signal });
    signal.addEventListener('abort', () => this.brackets.remove());
    stage.onFrame(() => this.show());
  }

  moveTo(point: Point): void {
    const { pointer, viewport } = this.stage;
    this.drawing?.stroke(pointer.cursor ?? point, point);
    pointer.cursor = point;
    // In an iframe, the host page would scroll to show the whole canvas.
    byId('stage').focus({ preventScroll: true });
    if (!viewport.overhang(point, 0.4)) return;
    const { x, y } = viewport.overhang(point, 1.5)!;
    viewport.pan(-x, -y);
    pointer.onPan();
  }

  /**
   * The cursor's tile, or where it would appear. If that is out of view, the centre of the view is
   * used.
   */
  private get place(): Point {
    const { pointer, viewport } = this.stage;
    const seen = [pointer.cursor, this.map.home()].find((at) => at && !viewport.overhang(at, 0));
    const { x, y } = seen ?? viewport.centre;
    return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
  }

  /** The cursor shows that Tab has brought the focus to the station. */
  private showOnFocus(): void {
    this.moveTo(this.place);
    this.onKey?.();
  }

  private press(event: KeyboardEvent): void {
    // The HUD's buttons have no use for arrows, but a panel's fields and tabs do.
    const isOnButton = event.target instanceof Element && event.target.matches('#hud button');
    if (!isForGame(event) || !(isOnStation(event) || isOnButton)) return;
    const { key, shiftKey, repeat } = event;
    const arrow = ARROWS[key];
    const canZoom = !event.defaultPrevented;
    if (arrow) this.step(arrow, shiftKey ? SHIFT_STEP_TILES : 1);
    else if (isKey(event, 'Q')) this.cycle(shiftKey ? -1 : 1);
    else if (canZoom && (isKey(event, '+') || key === '=')) this.zoom(ZOOM_STEP);
    else if (canZoom && isKey(event, '-')) this.zoom(1 / ZOOM_STEP);
    else if (key === 'Escape') this.stage.pointer.cursor = undefined;
    else if (key === 'Enter' && !isOnButton && !repeat) this.click();
    else return;
    event.preventDefault();
    if (this.stage.pointer.cursor) this.onKey?.();
  }

  /** `arrow` points across the page, on which the station may be turned. */
  private step(arrow: Point, tiles: number): void {
    let { place } = this;
    for (; tiles > 0; tiles--) {
      const next = this.stage.viewport.beside(place, arrow.x, arrow.y);
      if (this.map.holds(next)) place = next;
    }
    this.moveTo(place);
  }

  /** Jumps to the next or previous point of interest, ordered from west to east and wrapping round. */
  private cycle(direction: 1 | -1): void {
    const { place } = this;
    const order = (a: Point, b: Point): number => direction * (a.x - b.x || a.y - b.y);
    const sights = this.map.sights().toSorted(order);
    this.moveTo(sights.find((sight) => order(sight, place) > 0) ?? sights.at(0) ?? place);
  }

  private zoom(factor: number): void {
    const { viewport } = this.stage;
    viewport.zoomAt(viewport.toPage(this.place), factor);
  }

  /**
   * If the cursor is hidden or out of view, Enter only shows it, so that the player never clicks
   * blind.
   */
  private click(): void {
    const { pointer, viewport } = this.stage;
    const { cursor, brush } = pointer;
    if (!cursor || viewport.overhang(cursor, 0)) return this.moveTo(this.place);
    this.drawing = brush;
    if (brush) brush.stroke(cursor, cursor);
    else pointer.onClick(cursor, false);
  }

  private endStroke(): void {
    this.drawing?.lift();
    this.drawing = undefined;
  }

  private show(): void {
    const { pointer, viewport } = this.stage;
    const { brackets } = this;
    brackets.toggleAttribute('hidden', !pointer.cursor);
    if (!pointer.cursor) return;
    const { x, y } = viewport.toPage(pointer.cursor);
    for (const [name, pixels] of Object.entries({ x, y, tile: viewport.tileSize }))
      brackets.style.setProperty(`--${name}`, `${pixels}px`);
  }
}
