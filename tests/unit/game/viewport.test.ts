import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Station } from '../../../src/station/station.ts';
import { CAMPAIGN } from '../../../src/station/campaign.ts';
import { fitAreaOf } from '../../../src/view/camera/fit-to-screen.ts';
import { Viewport } from '../../../src/view/camera/viewport.ts';
import { shippedLevel } from '../../support/levels.ts';

const prefersReducedMotion = vi.hoisted(() => vi.fn<() => boolean>());
vi.mock('../../../src/view/shared/motion/reduced-motion.ts', () => ({ prefersReducedMotion }));
beforeEach(() => void prefersReducedMotion.mockReturnValue(false));

const PORTRAIT = [390, 844, { left: 5, top: 110, width: 380, height: 640 }] as const;
const LANDSCAPE = [844, 390, { left: 80, top: 45, width: 680, height: 340 }] as const;
const LEVEL = { width: 36, height: 18, essential: { left: 1, top: 2, right: 35, bottom: 16 } };

type Screen = typeof PORTRAIT | typeof LANDSCAPE;

function hold(view: Viewport, [width, height, frame]: Screen) {
  view.resize(3 * width, 3 * height, 3, frame);
}

function viewOf(screen: Screen, subject: Viewport['subject'] = LEVEL) {
  const view = new Viewport();
  hold(view, screen);
  view.fit(subject);
  return view;
}

function near({ x, y }: { x: number; y: number }, digits = 6) {
  return { x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) };
}

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const tiles = fc.record({ x: between(4, 32), y: between(4, 14) });

test('a wide level lies on its side on an upright phone, with east at the top', () => {
  const view = viewOf(PORTRAIT);
  expect(view.isTurned).toBe(true);
  expect(view.toTileDirection({ x: 0, y: -1 })).toEqual({ x: 1, y: 0 });
  expect(view.toTileDirection({ x: 1, y: 0 })).toEqual({ x: 0, y: 1 });
  expect(viewOf(LANDSCAPE).isTurned).toBe(false);
});

test('a square level, a small one, and a map that is no level stay upright', () => {
  const square = { width: 30, height: 30, essential: { left: 0, top: 0, right: 30, bottom: 30 } };
  const small = { width: 12, height: 4, essential: { left: 0, top: 0, right: 12, bottom: 4 } };
  for (const subject of [square, small, { width: 36, height: 18 }])
    expect(viewOf(PORTRAIT, subject).isTurned).toBe(false);
});

describe.each([
  ['portrait', PORTRAIT],
  ['landscape', LANDSCAPE],
] as const)('in %s', (_, screen) => {
  test('tiles and the page map onto each other at any zoom', () => {
    fc.assert(
      fc.property(tiles, tiles, between(12, 96), (centre, point, size) => {
        const view = viewOf(screen);
        view.lookAt(centre, size);
        const { x, y } = view.toPage(point);
        expect(view.toTiles({ x, y })).toEqual(near(point));
        const step = view.tileSize;
        expect(view.toPage(view.beside(point, 1, 2))).toEqual(
          near({ x: x + step, y: y + 2 * step }),
        );
      }),
    );
  });

  test('a zoom keeps the spot under the fingers, and a drag carries it along', () => {
    fc.assert(
      fc.property(tiles, between(1.1, 4), (spot, factor) => {
        const view = viewOf(screen);
        const { x, y } = view.toPage(spot);
        view.zoomAt({ x, y }, factor);
        expect(view.toTiles({ x, y })).toEqual(near(spot, 1));
        view.pan(30, -20);
        expect(view.toTiles({ x: x + 30, y: y - 20 })).toEqual(near(spot, 1));
      }),
    );
  });

  test('the visible tiles are those under the corners of the page, and no more', () => {
    const view = viewOf(screen);
    view.lookAt({ x: 20.3, y: 7.7 }, 50);
    const [a, b] = [view.toTiles({ x: 0, y: 0 }), view.toTiles({ x: screen[0], y: screen[1] })];
    const { left, top, right, bottom } = view.visible;
    for (const { x, y } of [a, b])
      expect([x >= left, x <= right, y >= top, y <= bottom]).not.toContain(false);
    expect(right - left).toBeLessThan(Math.abs(a.x - b.x) + 2);
    expect(bottom - top).toBeLessThan(Math.abs(a.y - b.y) + 2);
  });

  test.each(CAMPAIGN)('all the floor of $id shows, at 16 px a tile or more', ({ id }) => {
    const station = new Station(shippedLevel(id));
    const view = viewOf(screen, fitAreaOf(station));
    expect(view.tileSize).toBeGreaterThanOrEqual(16);
    const { left, top, width, height } = screen[2];
    const hidden = [...station.terrain.keys()].filter((cell) => {
      const { x, y } = view.toPage(station.centreOf(cell));
      const inset = Math.min(x - left, left + width - x, y - top, top + height - y);
      return station.costOf(station.tile(cell)) < Infinity && inset < view.tileSize / 2 - 1e-6;
    });
    expect(hidden).toEqual([]);
  });
});

test('turning the phone keeps a zoomed view on its spot, at its zoom', () => {
  const view = viewOf(PORTRAIT);
  view.lookAt({ x: 9, y: 5 }, 40);
  hold(view, LANDSCAPE);
  expect([view.isTurned, view.tileSize]).toEqual([false, 40]);
  expect(view.toPage({ x: 9, y: 5 })).toEqual(near({ x: 420, y: 215 }));
});

test('a window too small to leave any frame does not lose the station for good', () => {
  const view = viewOf(LANDSCAPE);
  view.resize(100, 60, 1, { left: 0, top: 60, width: 100, height: 0 });
  view.zoomAt({ x: 5, y: 5 }, 2);
  hold(view, LANDSCAPE);
  expect(view.toTiles(view.toPage({ x: 9, y: 5 }))).toEqual(near({ x: 9, y: 5 }));
});

test('under reduced motion the view holds still, then cuts to the body that it follows', () => {
  prefersReducedMotion.mockReturnValue(true);
  const view = viewOf(LANDSCAPE);
  view.lookAt({ x: 10, y: 9 }, 40);
  const origins = new Set<number>();
  for (let x = 10; x < 20; x += 0.1) {
    view.follow({ x, y: 9 }, 1 / 60);
    origins.add(view.origin.x);
  }
  expect(origins.size).toBe(2);
});

test('a whole deck is shown at whole pixels a tile, at which its ground is sharp', () => {
  const view = new Viewport();
  view.resize(1280, 720, 1, { left: 0, top: 100, width: 1280, height: 550 });
  view.fit({ width: 128, height: 128 });
  expect(view.scale).toBe(4);
});
