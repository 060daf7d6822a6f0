// npm run bench:game -- [--only rest|motion|hover]
import { parseArgs } from 'node:util';
import { figure, printTable, printText, verdict } from '../../conformance/markdown.ts';
import { largest, mean } from '../../conformance/statistics.ts';
import { drop } from '../../e2e/support/drop-file.ts';
import { Game } from '../../e2e/support/game.ts';
import { serveBuild } from '../../e2e/support/server.ts';
import { seeded } from '../../support/maps.ts';
import { MeasuredPage, type Screen } from './measured-page.ts';

const REST_SECONDS = 8;
const MEASURED_SECONDS = 4;
const FRAME_MS = 1000 / 60;
const LEVEL = '?level=moth';

const server = await serveBuild();

/** The baseline: a bare canvas, onto which one picture of its own size is copied on each frame. */
async function showBareCanvas({ page }: MeasuredPage) {
  await page.setContent(
    '<body style="margin: 0"><canvas style="display: block; width: 100vw; height: 100vh">',
  );
  await page.evaluate(`{
    const [canvas, picture] = [document.querySelector('canvas'), document.createElement('canvas')];
    for (const each of [canvas, picture])
      Object.assign(each, { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio });
    Object.assign(picture.getContext('2d'), { fillStyle: 'teal' }).fillRect(0, 0, picture.width, picture.height);
    const copy = () => (canvas.getContext('2d').drawImage(picture, 0, 0), requestAnimationFrame(copy));
    copy();
  }`);
}

async function benchRest() {
  const baseline = await MeasuredPage.with(async (measured) => {
    await showBareCanvas(measured);
    await measured.coreShare(1);
    return measured.coreShare(MEASURED_SECONDS);
  });
  const scenes: [string, string, (game: Game) => Promise<unknown>][] = [
    ['A level', LEVEL, (game) => game.page.keyboard.press('f')],
    ['A Lockdown board', '?lockdown=8', (game) => game.page.keyboard.press('f')],
    ['The Levels menu', LEVEL, (game) => game.press('Levels')],
    ['The editor', LEVEL, (game) => game.page.keyboard.press('e')],
  ];
  const rows = [];
  for (const [name, query, lastInput] of scenes) {
    const ratioWith = (screen: Screen) =>
      MeasuredPage.with(async (measured) => {
        const game = new Game(measured.page, server.url);
        await game.open(query);
        await lastInput(game);
        await measured.coreShare(REST_SECONDS);
        return (await measured.coreShare(MEASURED_SECONDS)) / baseline;
      }, screen);
    const [alive, still] = [await ratioWith({}), await ratioWith({ reducedMotion: 'reduce' })];
    rows.push([
      name,
      `${figure(alive)}×`,
      verdict(alive <= 1),
      `${figure(still)}×`,
      verdict(still <= 0.25),
    ]);
  }
  printText(`Processor time of all processes at 1280×720, over ${MEASURED_SECONDS} s from ${REST_SECONDS} s after the last input.
    The bare canvas uses ${figure(100 * baseline)}% of a core.`);
  printTable(['At rest', 'Time', '≤ 1×', 'Reduced motion', '≤ 0.25×'], rows);
}

async function benchMotion() {
  const screen = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 };
  const baseline = await MeasuredPage.with(async (measured) => {
    await showBareCanvas(measured);
    await measured.watch(1);
    return 1000 / mean((await measured.watch(MEASURED_SECONDS)).gaps);
  }, screen);
  const scenes: [string, string, (game: Game) => Promise<unknown>][] = [
    ['A long move', '?level=give-and-take', (game) => game.click(22, 6)],
    ['A Lockdown race', '?lockdown=8', (game) => game.press('Launch')],
  ];
  const rows = [];
  for (const [name, query, start] of scenes) {
    const gaps = await MeasuredPage.with(async (measured) => {
      const game = new Game(measured.page, server.url);
      await game.open(query);
      await measured.watch(3);
      await start(game);
      return measured.page.evaluate(async () => {
        const times = [await new Promise(requestAnimationFrame)];
        while (lostAstronaut.snapshot().moving)
          times.push(await new Promise(requestAnimationFrame));
        return times.slice(1).map((time, i) => time - times[i]);
      });
    }, screen);
    if (gaps.length < 10) throw new Error(`${name} lasted only ${gaps.length} frames`);
    const ratio = 1000 / mean(gaps) / baseline;
    rows.push([name, gaps.length, `${figure(ratio)}×`, verdict(ratio >= 0.85)]);
  }
  printText(
    `Frames a second at 1440×900 and pixel ratio 2. The bare canvas gets ${figure(baseline)}.`,
  );
  printTable(['In motion', 'Frames', 'Rate', '≥ 0.85×'], rows);
}

async function benchHover() {
  const random = seeded(1);
  const rows = Array.from({ length: 1024 }, () =>
    Array.from({ length: 1024 }, (): string => (random.next() < 0.1 ? '#' : '.')),
  );
  for (let y = 980; y <= 1020; y++) rows[y].fill('#', 980, 1021);
  // A wall gets no preview, and a pixel covers more than one tile.
  const corners = [
    [20, 20],
    [1000, 1000],
    [1000, 20],
    [20, 1000],
  ];
  for (const [x, y] of corners)
    for (const row of rows.slice(y - 5, y + 6)) row.fill('.', x - 5, x + 6);
  const { stall, seconds } = await MeasuredPage.with(async (measured) => {
    const { page } = measured;
    const game = new Game(page, server.url);
    await game.open(LEVEL);
    await drop(page, 'plain.txt', rows.map((row) => row.join('')).join('\n'));
    await page.waitForFunction(() => lostAstronaut.snapshot().level === 'map');
    await page.keyboard.press('f');
    await measured.watch(6);
    const stalls = [];
    const waits = [];
    for (const [x, y] of corners) {
      const point = await game.pointAt(x, y);
      await page.getByRole('button', { name: 'Levels' }).hover();
      await page.waitForFunction(() => !lostAstronaut.snapshot().route);
      const watching = page.evaluate(async () => {
        const times = [await new Promise(requestAnimationFrame)];
        for (let after = 0; after < 10; after += Number(!!lostAstronaut.snapshot().route))
          times.push(await new Promise(requestAnimationFrame));
        return times.slice(1).map((time, i) => time - times[i]);
      });
      await page.mouse.move(point.x, point.y);
      const gaps = await watching;
      stalls.push(largest(gaps));
      waits.push((mean(gaps) * (gaps.length - 10)) / 1000);
    }
    return { stall: largest(stalls) / FRAME_MS, seconds: largest(waits) };
  });
  printText(
    `Hovers from the middle to each corner of a 1024² map with a wall on one cell in ten. One corner is
    sealed off.`,
  );
  printTable(
    ['Longest stall, frames', '≤ 3', 'Longest wait for the route, s'],
    [[figure(stall), verdict(stall < 3.1), figure(seconds)]],
  );
}

const SECTIONS = { rest: benchRest, motion: benchMotion, hover: benchHover };
const { only } = parseArgs({ options: { only: { type: 'string' } } }).values;
try {
  if (only !== undefined && !(only in SECTIONS))
    throw new Error(`--only is one of ${Object.keys(SECTIONS).join(', ')}`);
  for (const [name, run] of Object.entries(SECTIONS)) if ((only ?? name) === name) await run();
} finally {
  server.close();
}
