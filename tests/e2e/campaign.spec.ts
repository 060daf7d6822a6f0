import { expect } from '@playwright/test';
import { Simulation } from '../../src/sim/puzzle/simulation.ts';
import { solve } from '../../src/sim/puzzle/solver/solver.ts';
import { CAMPAIGN } from '../../src/station/campaign.ts';
import { shippedLevel } from '../support/levels.ts';
import { test } from './support/game.ts';

// CI plays the first level, a crew level, a Janitor level and a two-deck level. `npm run playthrough` plays all.
const SAMPLE: Record<string, string[]> = {
  thaw: [],
  moth: [],
  spill: ['@slow'],
  upstairs: ['@slow'],
};

for (const { id } of CAMPAIGN) {
  const tag = ['@campaign', ...(SAMPLE[id] ?? ['@playthrough'])];

  test(
    `${id} is won at par by real clicks, and each move costs what its preview said`,
    { tag },
    async ({ game, page }) => {
      test.slow();
      const level = shippedLevel(id);
      const { rules, station } = new Simulation(level);
      const verdict = solve(rules);
      await game.open(`?level=${id}`);
      for (const move of 'moves' in verdict ? verdict.moves : []) {
        if (move === 'wait') await page.getByRole('button', { name: 'Wait' }).hover();
        else {
          const { x, y, deck } = station.gridFor(0).position(move);
          await game.hover(x, y, deck);
        }
        await game.frames(2);
        const before = await game.snapshot();
        await page.mouse.down();
        await page.mouse.up();
        await game.rest();
        expect((await game.snapshot()).used).toBeCloseTo(before.used + before.route.cost, 6);
      }
      expect(await game.snapshot()).toMatchObject({ status: 'won', used: level.par });
      await expect(page.locator('dialog .award')).toHaveText('Gold');
    },
  );
}
