import { expect, test } from 'vitest';
import { CanvasPainter } from '../../../src/view/shared/rendering/canvas-painter.ts';
import { RecordingContext } from '../../../src/view/shared/rendering/recording-context.ts';

/** Paints a line through each list of x and y in turn, and gives the rectangles repainted for the last. */
function repaintedFor(...frames: number[][]) {
  let rectangles: number[][] = [];
  const rect = (...box: number[]) => rectangles.push(box);
  const context = new Proxy({}, { get: (_, name) => (name === 'rect' ? rect : () => {}) });
  const painter = new CanvasPainter({
    width: 1000,
    height: 1000,
    getContext: () => context,
  } as any);
  const recorder = Object.assign(new RecordingContext(), { lineWidth: 2, miterLimit: 2 });
  for (const line of frames) {
    rectangles = [];
    recorder.fillRect(0, 0, 1000, 1000);
    recorder.beginPath();
    for (let i = 0; i < line.length; i += 2) recorder.lineTo(line[i], line[i + 1]);
    recorder.stroke();
    painter.paint(recorder.takeDrawings());
  }
  return rectangles;
}

const ROUTE = [100, 100, 120, 100, 900, 100, 900, 900];

test('a line that stays put is not painted again', () => {
  expect(repaintedFor(ROUTE, ROUTE)).toEqual([]);
});

test('when a line gets shorter, only its changed end is painted again', () => {
  expect(repaintedFor(ROUTE, ROUTE.with(0, 110))).toEqual([[97, 97, 26, 6]]);
  expect(repaintedFor(ROUTE, ROUTE.slice(2))).toEqual([[97, 97, 26, 6]]);
});
