import { expect, it } from 'vitest';
import { shareInView } from '../../../src/ui/roam/call-arrow.ts';

const HALF = { x: 400, y: 300 };
const MINIMAP = { x: 200, y: 100 };
const PAST_THE_MIDDLE = { x: -50, y: 250 };

it.each([
  ['a call in the clear is in view', { x: 390, y: 50 }, MINIMAP, 0, 1],
  ['the arrow stops short of the edge', { x: -780, y: 0 }, MINIMAP, 10, 0.5],
  ['a call under the minimap is out of view', { x: 250, y: 200 }, MINIMAP, 0, 0.8],
  ['the arrow stops above the minimap', { x: 1200, y: 360 }, MINIMAP, 10, 0.25],
  ['the arrow stops above a wide panel', { x: -40, y: 960 }, PAST_THE_MIDDLE, 10, 0.25],
])('%s', (_, way, corner, inset, share) => {
  expect(shareInView(way, HALF, corner, inset)).toBeCloseTo(share);
});
