import { bell, flute, gust, pluck, run, slide, thud, tick } from './instruments.ts';
// prettier-ignore
import { A2, A3, A4, A5, A6, C4, C5, C6, C7, D2, D3, D4, D5, D6, F2, F3, F4, F5, F6, G4, G5 } from './notes.ts';
import { anyOf, jitter, type Voice } from './synth.ts';

/**
 * The voices of each sound effect. Good events rise in pitch and bad ones fall. Objects use the
 * bell, and people the flute.
 */
export const CUES = {
  // Orders
  button: () => [...tick(D6, 0.05), ...pluck(D5, 0.05)],
  cursor: () => tick(D6, 0.05),
  preview: () => pluck(A5, 0.06),
  go: () => [...pluck(anyOf([A4, C5, D5]), 0.11), gust(D4, D5, 0.035, 0.25)],
  refusal: () => run(pluck, [A3 + 1, A3], 0.13, 0.11),
  wait: () => [...run(tick, [A5, D5], 0.12, 0.18), gust(A4, D4, 0.035, 0.6)],
  undo: () => [slide(D5, A4, 0.06, 0.2), ...pluck(D4, 0.09, 0.12)],
  restart: () => [...run(pluck, [D5, A4, F4, D4], 0.08, 0.06), gust(D6, D4, 0.03, 0.5)],
  hint: () => run(bell, [G5, D6], 0.05, 0.13),
  paint: () => tick(anyOf([D5, F5, G5, A5]), 0.1),

  // Travel. These repeat while it lasts, and overlap into one sound.
  thruster: () => [gust(C4, F4, 0.034, 0.6)],
  tube: () => [{ ...gust(D5, A5, 0.035, 0.45), focus: 9 }],
  magnet: () => [D3, A3, D4].map((pitch) => slide(pitch, pitch, 0.035, 0.7)),
  wreckage: () => [
    ...tick(D5 + jitter(7), 0.09),
    ...tick(D4 + jitter(5), 0.1, 0.08 + jitter(0.04)),
  ],
  fan: () => [0, 0.075, 0.15].map((at) => gust(D5, A4, 0.05, 0.11, at)),
  ladder: () => [...tick(A5, 0.06), ...pluck(anyOf([A3, C4]), 0.07)],
  lift: () => [slide(F4, F4, 0.03, 0.9), slide(C5, C5, 0.02, 0.9), gust(A3, A3, 0.015, 0.9)],
  radiation: () => [0.03, 0.09].flatMap((at) => tick(C7 + jitter(3), 0.07, at + jitter(0.03))),

  // Fixtures. A socket, the power and the doors follow one another.
  take: () => [...tick(A5, 0.08), ...run(bell, [D5, A5], 0.08, 0.07)],
  socket: () => [...thud(D3, 0.17), ...tick(D6, 0.08, 0.05)],
  plateLifted: () => [gust(A3, A4, 0.04, 0.25), ...run(bell, [A4, D5], 0.07, 0.08)],
  plateLaid: () => [...thud(A2, 0.18), ...run(tick, [D6, D6, D6, D6], 0.07, 0.06, 0.12)],
  crateSet: () => [...thud(F2, 0.2), ...tick(A4, 0.08, 0.03)],
  powerOn: () => [slide(D3, D4, 0.07, 0.6, 0.05), ...run(bell, [D4, A4, D5], 0.06, 0.05, 0.3)],
  powerOff: () => [slide(D4, D2, 0.08, 0.9, 0.1), slide(A4, A2, 0.04, 0.9, 0.1)],
  door: () => [gust(D5, D6, 0.035, 0.4, 0.25), ...thud(A2, 0.1, 0.55)],
  canister: () => [gust(A5, A6, 0.04, 0.7), ...run(bell, [F5, A5, C6], 0.055, 0.08, 0.1)],

  // Crew
  woken: () => [gust(A6, A5, 0.02, 0.5), ...run(flute, [A4, D5], 0.1, 0.2, 0.1)],
  aboard: () => [...run(flute, [C5, F5], 0.08, 0.12), ...bell(F6, 0.025, 0.2)],
  crewLost: () => [...run(flute, [D5, A4 - 1, D4], 0.1, 0.26), ...thud(D2, 0.14)],

  // The Janitor. Its brush repeats while it moves.
  janitorBrush: () => [0, 0.16].map((at) => gust(A5, D6, 0.022, 0.13, at)),
  scrub: () => [
    ...[0, 0.1, 0.2].map((at) => gust(D6, A5, 0.045, 0.09, at)),
    slide(A5, D6, 0.04, 0.14, 0.3),
    ...bell(A6, 0.035, 0.42),
  ],
  janitorWins: () => [...run(pluck, [A5, F5, A5, D5, D4], 0.1, 0.13), ...thud(D2, 0.16, 0.65)],

  // Endings
  outOfAir: () => [
    gust(A5, D3, 0.06, 1.8),
    slide(D4, D3, 0.08, 2),
    ...run(thud, [D2, D2], 0.15, 0.8),
  ],
  launch: () => [
    gust(D6, D5, 0.03, 0.3),
    ...thud(F2, 0.18, 0.38),
    gust(F2, F5, 0.12, 1.7, 0.4),
    slide(F3, F4, 0.06, 1.6, 0.5),
  ],
  bronze: () => run(bell, [F4, C5], 0.11, 0.14),
  silver: () => run(bell, [F4, C5, F5, A5], 0.09, 0.12),
  gold: () => [
    ...run(bell, [F4, C5, F5, G5, A5, C6], 0.08, 0.1),
    ...run(bell, [F5, C6, F6], 0.045, 0.02, 0.75),
  ],

  // Free roam
  bulkhead: () => [gust(A5, A4, 0.04, 0.25), ...run(thud, [D3, A2], 0.15, 0.09, 0.12)],
  alarm: () => [0, 0.45, 0.9].map((at) => slide(D4, A4, 0.12, 0.5, at)),
  allClear: () => run(bell, [C5, A4, F4], 0.09, 0.2),
  call: () => [0, 0.5].flatMap((at) => run(flute, [A5, G5], 0.055, 0.14, at)),
  answered: () => [...run(flute, [G4, C5, F5], 0.08, 0.11), ...bell(A5, 0.04, 0.33)],
  missed: () => run(flute, [G4, F4, D4], 0.085, 0.24),
} satisfies Record<string, () => Voice[]>;

export type Cue = keyof typeof CUES;

const REPEAT_SECONDS: Partial<Record<Cue, number>> = {
  thruster: 0.2,
  tube: 0.15,
  magnet: 0.3,
  wreckage: 0.2,
  fan: 0.21,
  ladder: 0.24,
  lift: 0.35,
  radiation: 0.12,
  janitorBrush: 0.42,
  alarm: 1.2,
};

/** The least time before a cue plays again. One that is asked for on every frame has this rhythm. */
export function repeatInterval(cue: Cue): number {
  return REPEAT_SECONDS[cue] ?? 0.07;
}
