import type { Point } from '../../pathfinding/index.ts';
import { prefersReducedMotion } from '../../view/shared/motion/reduced-motion.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { byId, element } from '../dom.ts';
import './opening-darkness.css';

/** In tiles: how far the light reaches round the astronaut and the pod at first. */
const FIRST_REACH = 2.6;
const LIFT_SECONDS = 2.5;

/** Hides the station, except round the astronaut and the pod. The light spreads once it is lifted. */
export class OpeningDarkness {
  private readonly cover = element('div', { id: 'darkness' });
  /** From 0 to 1, once it has been lifted. */
  private progress: number | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly pod: Point,
    closing: AbortSignal,
  ) {
    byId('stage').after(this.cover);
    closing.addEventListener('abort', () => this.cover.remove());
  }

  lift(): void {
    this.progress ??= prefersReducedMotion() ? 1 : 0;
  }

  /** Call on every frame. */
  show(astronaut: Point, seconds: number): void {
    const { cover, stage } = this;
    if (this.progress !== undefined) this.progress += seconds / LIFT_SECONDS;
    const { progress = 0 } = this;
    if (progress >= 1) return cover.remove();
    if (progress > 0) stage.keepAwake();
    const reach =
      FIRST_REACH * stage.viewport.tileSize + progress ** 2 * 2 * Math.max(innerWidth, innerHeight);
    cover.style.setProperty('--reach', `${Math.round(reach)}px`);
    for (const [name, at] of Object.entries({ astronaut, pod: this.pod })) {
      const { x, y } = stage.viewport.toPage(at);
      cover.style.setProperty(`--${name}-at`, `${Math.round(x)}px ${Math.round(y)}px`);
    }
  }
}
