const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether the player has asked for reduced motion. It can change in mid-play, so ask each time. */
export function prefersReducedMotion(): boolean {
  return REDUCED_MOTION.matches;
}

/**
 * The time to use for bobbing, pulsing and other idle motion. It is always 0 under reduced motion.
 */
export function idle(time: number): number {
  return prefersReducedMotion() ? 0 : time;
}

const AMBIENT_STEPS_PER_SECOND = 12;

/**
 * `idle`, in seconds, for slow things in the background, such as glows and stars. It advances in steps, so
 * most frames of a move do not have to paint them again.
 */
export function ambient(seconds: number): number {
  return Math.floor(AMBIENT_STEPS_PER_SECOND * idle(seconds)) / AMBIENT_STEPS_PER_SECOND;
}
