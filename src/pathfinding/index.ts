export type { Route } from './core/route.ts';
export type { Heading } from './grid/directions.ts';
export { Grid, type GridOptions, type Position } from './grid/grid.ts';
export { Pathfinder, type FindOptions } from './pathfinder.ts';
export { smoothPath, type SmoothOptions } from './smoothing/smooth-path.ts';
export type { Point } from './smoothing/sight.ts';
