// The entry of `lost-astronaut/dijkstra`. This folder imports nothing else. Start with dijkstra.ts.
export { BinaryHeap, type Queue } from './binary-heap.ts';
export { Dijkstra, type Route } from './dijkstra.ts';
export type { Space, Steps } from './space.ts';
