import type { Random } from '../../../src/station/random.ts';
import { count, DESK, type Monkey, type Point, type Screen } from './monkey.ts';
import { chooseControl, CONTROLS, openTile } from './sight.ts';

export type Action = (monkey: Monkey, random: Random) => Promise<unknown>;

const KEYS =
  `ArrowUp ArrowDown ArrowLeft ArrowRight Shift+ArrowUp Shift+ArrowRight Enter Enter Space
  Space Escape Tab Shift+Tab Backquote z r h f e a c q Shift+Q m ? + - = 1 2 3 Home End PageUp
  PageDown Backspace Delete Control+z Control+y Control+Shift+Z`.split(/\s+/);
const LETTERS = 'abcdefghijklmnopqrstuvwxyz0123456789'.split('');
/** None is a size that would take Free roam long to build. */
const WORDS = ['', '0', '1', '3', '0.5', '-1', '12', '40', '1e99', 'orion', ' <b>é🚀 '];
const SCREENS: Screen[] = [
  DESK,
  { width: 1280, height: 720, ratio: 1, touch: false },
  { width: 1001, height: 563, ratio: 1.25, touch: false },
  { width: 260, height: 200, ratio: 1, touch: false },
  { width: 390, height: 844, ratio: 1, touch: true },
  { width: 844, height: 390, ratio: 1, touch: true },
  { width: 320, height: 568, ratio: 2, touch: true },
];

function anywhere({ screen }: Monkey, random: Random): Point {
  return { x: random.between(0, screen.width - 1), y: random.between(0, screen.height - 1) };
}

async function onStation(monkey: Monkey, random: Random): Promise<Point> {
  const offsets = Array.from({ length: 30 }, () => [
    random.between(-14, 14),
    random.between(-8, 8),
  ]);
  return (await monkey.page.evaluate(openTile, offsets)) ?? anywhere(monkey, random);
}

const control: Action = async (monkey, random) => {
  const { page, pressed } = monkey;
  const draw = random.between(0, 999) / 1000;
  const found = await page.evaluate(chooseControl, [
    CONTROLS,
    Object.fromEntries(pressed),
    draw,
  ] as const);
  if (!found) return key(monkey, random);
  const { name, type, x, y, width, height } = found;
  const word = /^(text|number|textarea)$/.test(type) ? random.pick(WORDS) : undefined;
  monkey.note('control', word === undefined ? name : [name, word]);
  count(pressed, name);
  if (type === 'select-one')
    return page.keyboard.press(random.pick(['ArrowDown', 'ArrowUp', 'End']));
  await monkey.poke({ x: x + (width * random.between(1, 9)) / 10, y: y + height / 2 });
  if (word === undefined) return undefined;
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText(word);
  return page.keyboard.press(random.pick(['Enter', 'Tab']));
};

const key: Action = (monkey, random) => {
  const chosen = random.pick(random.oneIn(6) ? LETTERS : KEYS);
  monkey.note('key', chosen);
  return monkey.page.keyboard.press(chosen);
};

const click: Action = async (monkey, random) => {
  const point = random.oneIn(5) ? anywhere(monkey, random) : await onStation(monkey, random);
  monkey.note(monkey.screen.touch ? 'tap' : 'click', point);
  await monkey.poke(point);
  if (random.oneIn(monkey.screen.touch ? 2 : 6)) await monkey.poke(point);
};

const hover: Action = async (monkey, random) => {
  const point = await onStation(monkey, random);
  monkey.note('hover', point);
  await monkey.page.mouse.move(point.x, point.y);
};

const wheel: Action = async (monkey, random) => {
  const [point, turn] = [anywhere(monkey, random), random.between(-900, 900)];
  monkey.note('wheel', [point, turn]);
  await monkey.page.mouse.move(point.x, point.y);
  await monkey.page.mouse.wheel(0, turn);
};

/** Now and then a key comes while the button is down, and may take the level from under the drag. */
const drag: Action = async (monkey, random) => {
  const { mouse } = monkey.page;
  const [from, to] = [await onStation(monkey, random), anywhere(monkey, random)];
  const button = random.pick(['left', 'left', 'left', 'right', 'middle'] as const);
  monkey.note('drag', [button, from, to]);
  await mouse.move(from.x, from.y);
  await mouse.down({ button });
  await mouse.move(to.x, to.y, { steps: 2 });
  if (random.oneIn(4)) await key(monkey, random);
  await mouse.up({ button });
};

const fingers: Action = async (monkey, random) => {
  const from = [await onStation(monkey, random), anywhere(monkey, random)].slice(
    0,
    random.between(1, 2),
  );
  const steps = [from, from.map(() => anywhere(monkey, random))];
  monkey.note(from.length === 1 ? 'swipe' : 'pinch', steps);
  await monkey.touch(steps, random.oneIn(5) ? 'touchCancel' : 'touchEnd');
};

const resize: Action = async (monkey, random) => {
  const screen = random.pick(SCREENS);
  const reducedMotion = random.oneIn(4) ? 'reduce' : 'no-preference';
  monkey.note('resize', { ...screen, reducedMotion });
  await monkey.resize(screen);
  await monkey.page.emulateMedia({ reducedMotion });
};

/** Never past the first entry, which would leave the page. Awaited, or it could overtake a journey. */
const backOrForward: Action = (monkey, random) => {
  const way = random.oneIn(3) ? 'Forward' : 'Back';
  monkey.note('history', way);
  const go = `navigation.${way.toLowerCase()}().committed.then(() => {})`;
  return monkey.page.evaluate(`navigation.canGo${way} && ${go}`);
};

const times = (weight: number, action: Action) => Array<Action>(weight).fill(action);

/** Each is here as many times as it is likely. */
export const ACTIONS = [
  times(14, control),
  times(11, click),
  times(10, key),
  times(3, drag),
  times(2, hover),
  times(2, wheel),
  times(2, fingers),
  times(2, resize),
  times(1, backOrForward),
].flat();
