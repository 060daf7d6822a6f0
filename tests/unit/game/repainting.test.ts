import { expect, test } from 'vitest';
import { CanvasPainter } from '../../../src/view/shared/rendering/canvas-painter.ts';
import { RecordingContext } from '../../../src/view/shared/rendering/recording-context.ts';

type Frame = (recorder: RecordingContext) => void;

/** Paints the frames in turn, and gives the canvas's calls of these names for the last. */
function callsFor(names: string[], ...frames: Frame[]) {
  let calls: unknown[][] = [];
  const context = new Proxy(
    {},
    {
      get:
        (_, name: string) =>
        (...values: number[]) =>
          names.includes(name) && calls.push([name, ...values]),
    },
  );
  const painter = new CanvasPainter({
    width: 1000,
    height: 1000,
    getContext: () => context,
  } as any);
  const recorder = Object.assign(new RecordingContext(), { lineWidth: 2, miterLimit: 2 });
  for (const draw of frames) {
    calls = [];
    recorder.fillRect(0, 0, 1000, 1000);
    draw(recorder);
    painter.paint(recorder.takeDrawings());
  }
  return calls;
}

/** A line through a list of x and y in turn. */
const line =
  (points: number[]): Frame =>
  (recorder) => {
    recorder.beginPath();
    for (let i = 0; i < points.length; i += 2) recorder.lineTo(points[i], points[i + 1]);
    recorder.stroke();
  };

const square =
  (x: number, y: number): Frame =>
  (recorder) =>
    recorder.fillRect(x, y, 10, 10);

const together =
  (...drawings: Frame[]): Frame =>
  (recorder) =>
    drawings.forEach((draw) => draw(recorder));

const ROUTE = [100, 100, 120, 100, 900, 100, 900, 900];

test('a line that stays put is not painted again', () => {
  expect(callsFor(['rect'], line(ROUTE), line(ROUTE))).toEqual([]);
});

test('when a line gets shorter, only its changed end is painted again', () => {
  for (const shorter of [ROUTE.with(0, 110), ROUTE.slice(2)])
    expect(callsFor(['rect'], line(ROUTE), line(shorter))).toEqual([['rect', 97, 97, 26, 6]]);
});

test('only the segments of a line that cross a change are traced, and their corner stays joined', () => {
  const tracedUnder = (change: Frame) =>
    callsFor(['moveTo', 'lineTo'], line(ROUTE), together(line(ROUTE), change));
  expect(tracedUnder(square(500, 500))).toEqual([]);
  expect(tracedUnder(square(895, 95))).toEqual([
    ['moveTo', 120, 100],
    ['lineTo', 900, 100],
    ['lineTo', 900, 900],
  ]);
});

test('two lines that only touch are not joined', () => {
  const touching: Frame = (recorder) => {
    recorder.beginPath();
    recorder.moveTo(100, 100);
    recorder.lineTo(200, 100);
    recorder.moveTo(200, 100);
    recorder.lineTo(200, 200);
    recorder.stroke();
  };
  expect(callsFor(['moveTo'], touching)).toEqual([
    ['moveTo', 100, 100],
    ['moveTo', 200, 100],
  ]);
});

test('a line that goes behind something as it gets shorter is painted again where they cross', () => {
  const thing = square(895, 500);
  const rectangles = callsFor(
    ['rect'],
    together(thing, line(ROUTE)),
    together(line(ROUTE.slice(2)), thing),
  ) as [string, number, number, number, number][];
  const covers = ([, x, y, width, height]: (typeof rectangles)[0]) =>
    x <= 899 && x + width >= 901 && y <= 500 && y + height >= 510;
  expect(rectangles.some(covers)).toBe(true);
});
