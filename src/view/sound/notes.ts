/**
 * MIDI notes of the pentatonic scale on D. Every theme's key contains it, so any effect fits any
 * chord.
 */
export const [D2, F2, G2, A2, C3] = [38, 41, 43, 45, 48];
export const [D3, F3, G3, A3, C4] = [50, 53, 55, 57, 60];
export const [D4, F4, G4, A4, C5] = [62, 65, 67, 69, 72];
export const [D5, F5, G5, A5, C6] = [74, 77, 79, 81, 84];
export const [D6, F6, G6, A6, C7] = [86, 89, 91, 93, 96];
