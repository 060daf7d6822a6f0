import { isCalm } from '../../../view/motion/calm.ts';

/** In ms. */
const DURATION = 380;

/** Takes a cover off the page, once the stage has had time to draw what is under it. */
export async function dissolve(cover: HTMLElement): Promise<void> {
  // One frame draws the scene; its panels may then move it, and the next draws it in its place.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  if (!isCalm()) {
    await cover.animate({ opacity: 0 }, { duration: DURATION, easing: 'ease-in-out' }).finished;
  }
  cover.remove();
}
