const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether the player has asked for reduced motion. It can change in mid-play, so ask each time. */
export function isCalm(): boolean {
  return REDUCED_MOTION.matches;
}
