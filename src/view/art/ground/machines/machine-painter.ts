import type { Pen } from '../../shapes.ts';

/** Paints one piece over (0, 0) to (length, depth), in tiles. It is never deeper than it is long. */
export type MachinePainter = (pen: Pen, length: number, depth: number, variant: number) => void;

export const DARK = '#141a2c';
export const STEEL = '#8794b3';
export const WHITE = '#e4e9f2';
export const WOOD = '#a67c54';
export const CLOTHS = ['#5b6c9e', '#8f5f72', '#587f88', '#7a6a9c'];
