import { expect, test } from 'vitest';
import { FlightTween } from '../../../src/view/puzzle/flight-tween.ts';

test.each([1, 2])(
  'at pace %i the figures take 12 steps a second, and are exact on arrival',
  (pace) => {
    const flight: any = {
      duration: 1.03 * pace,
      poseAt: (time: number) => ({ clock: (120 * time) / pace }),
    };
    let playback = { time: 0 };
    const scene: any = { tweens: { add: ({ targets }: any) => void (playback = targets) } };
    const tween = new FlightTween(scene, flight);
    tween.play(flight, pace);
    const readings = new Set<number>();
    for (let frame = 0; frame < 60; frame++) {
      playback.time = (pace * frame) / 60;
      readings.add(Math.round(tween.readingClock));
    }
    expect([...readings]).toEqual([0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110]);
    tween.skip();
    expect(tween.readingClock).toBe(120 * 1.03);
  },
);
