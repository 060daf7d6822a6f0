/** Free roam runs in real time, at this many ticks a second. */
export const SECOND = 50;
