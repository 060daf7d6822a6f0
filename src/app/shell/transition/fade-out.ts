import { prefersReducedMotion } from '../../../view/shared/motion/reduced-motion.ts';

/** In ms. */
const DURATION = 380;

/** Takes a cover off the page, once the stage has had time to draw what is under it. */
export async function fadeOut(cover: HTMLElement): Promise<void> {
  // One frame draws the scene; its panels may then move it, and the next draws it in its place.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  if (!prefersReducedMotion()) {
    await cover.animate({ opacity: 0 }, { duration: DURATION, easing: 'ease-in-out' }).finished;
  }
  cover.remove();
}
