/** Free roam runs in real time, at this many ticks a second. */
export const TICKS_PER_SECOND = 50;
