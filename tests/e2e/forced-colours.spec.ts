import { expect, type Locator } from '@playwright/test';
import { test } from './support/game.ts';

/** Of an element as it is drawn: the share of its pixels that differ from the page's ground, in each half. */
async function inkOf(target: Locator): Promise<[left: number, right: number]> {
  const picture = (await target.screenshot()).toString('base64');
  return target.page().evaluate(async (picture) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
    await image.decode();
    const [half, height] = [image.width >> 1, image.height];
    const pen = new OffscreenCanvas(image.width, height).getContext('2d')!;
    pen.drawImage(image, 0, 0);
    const ground = matchMedia('(prefers-color-scheme: dark)').matches ? 0 : 255;
    const [left, right] = [0, half].map((x) => {
      // The border is left out.
      const { data } = pen.getImageData(x + 2, 2, half - 4, height - 4);
      let inked = 0;
      for (let at = 0; at < data.length; at += 4)
        if (data.subarray(at, at + 3).some((part) => Math.abs(part - ground) > 40)) inked++;
      return inked / (data.length / 4);
    });
    return [left, right];
  }, picture);
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`gauges and controls show their state in ${colorScheme} forced colours @slow`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ forcedColors: 'active', colorScheme, reducedMotion: 'reduce' });
    await game.open('?level=moth');
    await expect(page.locator('#loading')).toHaveCount(0);
    expect((await inkOf(page.locator('#bar')))[0]).toBeGreaterThan(0.7);
    const swatches = await page.locator('#legend .swatch:visible').all();
    const looks = new Set<string>();
    for (const swatch of swatches) looks.add((await swatch.screenshot()).toString('base64'));
    expect(swatches.length).toBeGreaterThan(3);
    expect(looks.size).toBe(swatches.length);

    const mute = page.getByRole('button', { name: 'Mute' });
    expect((await inkOf(mute))[0]).toBeLessThan(0.3);
    await mute.click();
    expect((await inkOf(mute))[0]).toBeGreaterThan(0.7);

    await game.press('Settings');
    const row = page.getByRole('dialog').locator('.setting').first();
    expect((await inkOf(row))[0], 'The station shows through').toBeLessThan(0.2);
    const toggle = page.getByRole('switch').first();
    await toggle.uncheck();
    const [knob, empty] = await inkOf(toggle);
    expect(knob).toBeGreaterThan(empty + 0.15);
    await toggle.check();
    expect((await inkOf(toggle))[0]).toBeGreaterThan(0.7);
    expect((await inkOf(page.locator('.choice label:has(:checked)').first()))[0]).toBeGreaterThan(
      0.7,
    );
    expect(
      (await inkOf(page.locator('.choice label:not(:has(:checked))').first()))[0],
    ).toBeLessThan(0.3);
  });
}
