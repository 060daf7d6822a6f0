import { expect, test } from 'vitest';
import { FlightTween } from '../../../src/view/puzzle/flight-tween.ts';

test('in flight the figures’ clock takes 12 steps a second, and on arrival it is exact', () => {
  const flight: any = { duration: 1.03, poseAt: (time: number) => ({ clock: 120 * time }) };
  let playback = { time: 0 };
  const scene: any = { tweens: { add: ({ targets }: any) => void (playback = targets) } };
  const tween = new FlightTween(scene, flight);
  tween.play(flight, 1);
  const readings = new Set<number>();
  for (let frame = 0; frame < 60; frame++) {
    playback.time = frame / 60;
    readings.add(Math.round(tween.readingClock));
  }
  expect([...readings]).toEqual([0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110]);
  tween.skip();
  expect(tween.readingClock).toBe(120 * 1.03);
});
