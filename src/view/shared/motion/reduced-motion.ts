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
