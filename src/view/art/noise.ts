/** A number in [0, 1) that depends only on its whole-number arguments. */
export function hash(x: number, y: number, salt: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 2 ** 24;
}

/** Which of `count` looks a tile has. */
export function variantAt(x: number, y: number, count: number): number {
  return Math.floor(hash(x, y, count) * count);
}

/** A repeatable stream of numbers between `low` and `high`. */
export function dice(seed: number): (low: number, high: number) => number {
  let rolls = 0;
  return (low, high) => low + (high - low) * hash(seed, rolls++, 0);
}

const LATTICE = Float32Array.from({ length: 64 * 64 }, (_, i) => hash(i, 0, 1));

/** Cloudy value noise in [0, 1), with features about one unit across. */
export function clouds(x: number, y: number, octaves: number): number {
  let sum = 0;
  let weights = 0;
  for (let octave = 0, weight = 1; octave < octaves; octave++, weight *= 0.55) {
    const column = Math.floor(x);
    const row = Math.floor(y);
    const across = ease(x - column);
    const left = column & 63;
    const right = (column + 1) & 63;
    const top = (row & 63) * 64;
    const bottom = ((row + 1) & 63) * 64;
    const above = mix(LATTICE[top + left], LATTICE[top + right], across);
    const below = mix(LATTICE[bottom + left], LATTICE[bottom + right], across);
    sum += weight * mix(above, below, ease(y - row));
    weights += weight;
    // Turning each octave hides the lattice.
    const nextX = 1.6 * x + 1.2 * y + 7;
    y = 1.6 * y - 1.2 * x + 3;
    x = nextX;
  }
  return sum / weights;
}

/** Rises smoothly from 0 to 1 as `t` does, and is level outside that range. */
export function ease(t: number): number {
  return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}

export function mix(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}
