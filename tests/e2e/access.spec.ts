import { expect } from '@playwright/test';
import { test } from './support/game.ts';
import { misfits, violations, type Insets } from './support/accessibility-checks.ts';
import { TOURS } from './support/screen-walkthroughs.ts';

/** The first two have a notch and a home bar. */
const PHONES: [viewport: { width: number; height: number }, insets: Insets][] = [
  [
    { width: 390, height: 844 },
    { top: 47, right: 0, bottom: 34, left: 0 },
  ],
  [
    { width: 844, height: 390 },
    { top: 0, right: 47, bottom: 21, left: 47 },
  ],
  [
    { width: 320, height: 568 },
    { top: 0, right: 0, bottom: 0, left: 0 },
  ],
];

test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.slow();

for (const [name, tour] of Object.entries(TOURS)) {
  const causesErrors = name.endsWith('errors');

  test.describe(() => {
    test.use({ causesErrors });

    test(`axe finds nothing in ${name} on a desktop @slow`, async ({ game, page }) => {
      await tour(game, async (screen) => expect.soft(await violations(page), screen).toEqual([]));
    });
  });

  test.describe(() => {
    test.use({ viewport: PHONES[0][0], hasTouch: true, causesErrors });

    test(`a phone fits ${name}, and axe finds nothing @slow`, async ({ game, page }) => {
      const devtools = await page.context().newCDPSession(page);
      await tour(game, async (screen) => {
        for (const [viewport, insets] of PHONES.toReversed()) {
          await page.setViewportSize(viewport);
          await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
          await game.frames(2);
          expect.soft(await misfits(page, insets), `${screen} at ${viewport.width}`).toEqual([]);
        }
        expect.soft(await violations(page), screen).toEqual([]);
      });
    });
  });
}
