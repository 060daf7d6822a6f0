import { prefersReducedMotion } from '../../../view/shared/motion/reduced-motion.ts';

const DURATION_MS = 380;

/** Takes a cover off the page, once the stage has had time to draw what is under it. */
export async function fadeOut(cover: HTMLElement): Promise<void> {
  // Wait two frames. The first draws the scene, whose panels may then move it; the second draws it
  // in place.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  if (!prefersReducedMotion()) {
    await cover.animate({ opacity: 0 }, { duration: DURATION_MS, easing: 'ease-in-out' }).finished;
  }
  cover.remove();
}
