export { Graph } from './graph.ts';
export { Grid, type GridOptions } from './grid/grid.ts';
export { parseMovingAiMap } from './grid/moving-ai.ts';
export { Hierarchy } from './hierarchy/hierarchy.ts';
export { NavMesh } from './navmesh/nav-mesh.ts';
export { Pathfinder } from './pathfinder.ts';
export { DStarLite } from './repair/d-star-lite.ts';
export { smoothPath, type SmoothOptions } from './smoothing/smooth-path.ts';

export type { Route } from './dijkstra/dijkstra.ts';
export type { Heading, Point, Position } from './grid/grid-layout.ts';
export type { Rules } from './grid/rules.ts';
export type { Field, FlowField } from './query/fields.ts';
export type { Algorithm, FieldOptions, FindOptions } from './query/options.ts';
export type { SteppedSearch } from './query/stepped-search.ts';
