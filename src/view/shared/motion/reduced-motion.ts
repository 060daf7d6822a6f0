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
const FRAMES_PER_AMBIENT_STEP = 60 / AMBIENT_STEPS_PER_SECOND;

/**
 * `idle`, in seconds, for slow things in the background, such as glows and stars. It advances in steps, so
 * most frames of a move do not have to paint them again. Things with a different `index` step on different
 * frames, because painting them all at once would make that frame late.
 */
export function ambient(seconds: number, index = 0): number {
  const lead = (index % FRAMES_PER_AMBIENT_STEP) / FRAMES_PER_AMBIENT_STEP;
  return idle(Math.floor(AMBIENT_STEPS_PER_SECOND * seconds + lead) / AMBIENT_STEPS_PER_SECOND);
}
