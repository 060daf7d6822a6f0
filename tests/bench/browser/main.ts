import { createRequire } from 'node:module';
import { cpus, loadavg } from 'node:os';
import { dirname, join } from 'node:path';
import { figure, printTable, printText, verdict } from '../../conformance/markdown.ts';
import { largest, mean } from '../../conformance/statistics.ts';
import { serveBuild } from '../../e2e/support/server.ts';
import { Player } from './player.ts';
import { MeasuredPage, type Frames } from './measured-page.ts';

const SECONDS_PER_SCENE = 8;
const CLICKS = 8;
const PHASER = join(
  dirname(createRequire(import.meta.url).resolve('phaser')),
  '../dist/phaser.min.js',
);

const p95 = (values: readonly number[]) =>
  values.toSorted((a, b) => a - b)[Math.ceil(0.95 * values.length) - 1];

async function emptyScene(measured: MeasuredPage) {
  await measured.page.setContent('<body style="margin: 0">');
  await measured.page.addScriptTag({ path: PHASER });
  await measured.page.evaluate(`void new Phaser.Game({
    type: Phaser.CANVAS, width: 1280, height: 720, banner: false, audio: { noAudio: true }, scene: {} })`);
  await measured.watch(2);
  const frames = await measured.watch(SECONDS_PER_SCENE);
  return { frames, megabytes: await measured.megabytes(), browser: measured.browser.version() };
}

async function station(measured: MeasuredPage, url: string, size: number, crew: number) {
  const player = new Player(measured.page, url);
  const startUp = await player.openStation(size, crew);
  const scenes = new Map<string, Frames>();
  let megabytes = 0;
  const watch = async (name: string) => {
    await measured.watch(2);
    scenes.set(name, await measured.watch(SECONDS_PER_SCENE));
    megabytes = Math.max(megabytes, await measured.megabytes());
  };

  const [clicks, taps]: number[][] = [[], []];
  for (let turn = 1; turn <= CLICKS; turn++) {
    clicks.push(await player.framesToRoute(2 * turn, 'click'));
    taps.push(await player.framesToRoute(2 * turn + 1, 'tap'));
  }
  await player.startLongTrip();
  await measured.page.keyboard.press('c');
  await watch('moving, default zoom');
  await player.startLongTrip();
  await watch('moving, whole deck');
  await measured.page.keyboard.press('a');
  await watch('evacuation, whole deck');
  const { metrics, decks } = await player.snapshot();
  return {
    name: `${size}², ${crew} crew`,
    decks,
    startUp,
    scenes,
    clicks,
    taps,
    megabytes,
    metrics,
  };
}

const load = loadavg()[0];
const server = await serveBuild();
const empty = await MeasuredPage.with(emptyScene);
const medium = await MeasuredPage.with((measured) => station(measured, server.url, 512, 200));
const large = await MeasuredPage.with((measured) => station(measured, server.url, 1024, 1000));
server.close();

const ratioOf = ({ gaps }: Frames) => p95(gaps) / p95(empty.frames.gaps);
const fpsOf = ({ gaps }: Frames) => 1000 / mean(gaps);
const rowOf = (name: string, frames: Frames) => [
  name,
  ...[fpsOf(frames), p95(frames.gaps), ratioOf(frames), largest(frames.gaps), frames.cpu].map(
    figure,
  ),
];

printText(`${cpus().length} × ${cpus()[0].model}, Chromium ${empty.browser}, headless at 1280×720,
  ${SECONDS_PER_SCENE} s a scene. Load average before the run: ${load.toFixed(1)}.`);
printTable(
  ['Scene', 'fps', 'p95 frame, ms', '× empty', 'Longest, ms', 'Main-thread CPU a frame, ms'],
  [
    rowOf('Empty Phaser scene', empty.frames),
    ...[medium, large].flatMap(({ name, scenes }) =>
      [...scenes].map(([scene, frames]) => rowOf(`${name}: ${scene}`, frames)),
    ),
  ],
);
printTable(
  [
    'Station',
    'Decks',
    'Start-up, s',
    'Progress steps',
    'Longest stall, ms',
    'Memory, MB',
    'Longest search, ms',
    'Frames to route: clicks',
    'Taps',
  ],
  [medium, large].map(({ name, decks, startUp, megabytes, metrics, clicks, taps }) => [
    name,
    decks,
    ...[
      startUp.seconds,
      startUp.progressSteps,
      startUp.longestStall,
      megabytes,
      metrics.longest,
    ].map(figure),
    clicks.join(' '),
    taps.join(' '),
  ]),
);
printText(`Memory is the resident size of the page's process, workers included. The empty scene's is
  ${figure(empty.megabytes)} MB.`);

const worstRatio = largest([...medium.scenes.values()].map(ratioOf));
const slowestClick = largest(medium.clicks);
const leastFps = Math.min(...[...large.scenes.values()].map(fpsOf));
printTable(
  ['Target', 'Worst measured', 'Verdict'],
  [
    [
      '512²: p95 frame within 1.1× the empty scene',
      `${figure(worstRatio)}×`,
      verdict(worstRatio <= 1.1),
    ],
    ['512²: a route within 2 frames of its click', slowestClick, verdict(slowestClick <= 2)],
    ['1024²: 30 fps', figure(leastFps), verdict(leastFps >= 30)],
    ['1024²: under 400 MB', figure(large.megabytes), verdict(large.megabytes < 400)],
  ],
);
