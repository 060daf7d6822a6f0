import { expect } from '@playwright/test';
import { test, type Game } from './game.ts';

test.use({ viewport: { width: 800, height: 450 }, reducedMotion: 'reduce' });

/** Whether the canvas is the same, pixel for pixel, over twenty frames. */
function isStill({ page }: Game): Promise<boolean> {
  return page.evaluate(async () => {
    const canvas = document.querySelector<HTMLCanvasElement>('#stage')!;
    const first = canvas.toDataURL();
    for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL() === first;
  });
}

// Between them: fans, debris, pulses, crew, lifts, canisters and cells.
for (const [level, x, y] of [
  ['slipstream', 18, 9],
  ['the-core', 10, 9],
  ['last-one-out', 20, 3],
] as const) {
  test(`under reduced motion nothing stirs in ${level}, even with a route on show @slow`, async ({
    game,
    page,
  }) => {
    await game.open(`?level=${level}`);
    await game.hover(x, y);
    expect((await game.snapshot()).route.cells.length).toBeGreaterThan(1);
    await expect.poll(() => isStill(game)).toBe(true);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    expect(await isStill(game)).toBe(false);
  });
}

test('under reduced motion a move still glides, and then all is still again @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=thaw');
  await game.click(12, 6);
  await page.waitForFunction(() => {
    const { x } = lostAstronaut.snapshot().astronaut;
    return x > 6 && x < 11;
  });
  await game.expectRestingOn(12, 6);
  await expect.poll(() => isStill(game)).toBe(true);
});
