import type { Random } from '../../../src/station/random.ts';
import { count, DESKTOP, type PageDriver, type Point, type Screen } from './page-driver.ts';
import { chooseControl, CONTROLS, openTile } from './page-queries.ts';

export type Action = (driver: PageDriver, random: Random) => Promise<unknown>;

const KEYS =
  `ArrowUp ArrowDown ArrowLeft ArrowRight Shift+ArrowUp Shift+ArrowRight Enter Enter Space
  Space Escape Tab Shift+Tab Backquote z r h f e a c q Shift+Q m ? + - = 1 2 3 Home End PageUp
  PageDown Backspace Delete Control+z Control+y Control+Shift+Z`.split(/\s+/);
const LETTERS = 'abcdefghijklmnopqrstuvwxyz0123456789'.split('');
/** None is a size that would take Free roam long to build. */
const WORDS = ['', '0', '1', '3', '0.5', '-1', '12', '40', '1e99', 'orion', ' <b>é🚀 '];
const SCREENS: Screen[] = [
  DESKTOP,
  { width: 1280, height: 720, ratio: 1, touch: false },
  { width: 1001, height: 563, ratio: 1.25, touch: false },
  { width: 260, height: 200, ratio: 1, touch: false },
  { width: 390, height: 844, ratio: 1, touch: true },
  { width: 844, height: 390, ratio: 1, touch: true },
  { width: 320, height: 568, ratio: 2, touch: true },
];

function anywhere({ screen }: PageDriver, random: Random): Point {
  return { x: random.between(0, screen.width - 1), y: random.between(0, screen.height - 1) };
}

async function onStation(driver: PageDriver, random: Random): Promise<Point> {
  const offsets = Array.from({ length: 30 }, () => [
    random.between(-14, 14),
    random.between(-8, 8),
  ]);
  return (await driver.page.evaluate(openTile, offsets)) ?? anywhere(driver, random);
}

const control: Action = async (driver, random) => {
  const { page, pressed } = driver;
  const draw = random.between(0, 999) / 1000;
  const found = await page.evaluate(chooseControl, [
    CONTROLS,
    Object.fromEntries(pressed),
    draw,
  ] as const);
  if (!found) return key(driver, random);
  const { name, type, x, y, width, height } = found;
  const word = /^(text|number|textarea)$/.test(type) ? random.pick(WORDS) : undefined;
  driver.logAction('control', word === undefined ? name : [name, word]);
  count(pressed, name);
  if (type === 'select-one')
    return page.keyboard.press(random.pick(['ArrowDown', 'ArrowUp', 'End']));
  await driver.clickOrTap({ x: x + (width * random.between(1, 9)) / 10, y: y + height / 2 });
  if (word === undefined) return undefined;
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText(word);
  return page.keyboard.press(random.pick(['Enter', 'Tab']));
};

const key: Action = (driver, random) => {
  const chosen = random.pick(random.oneIn(6) ? LETTERS : KEYS);
  driver.logAction('key', chosen);
  return driver.page.keyboard.press(chosen);
};

const click: Action = async (driver, random) => {
  const point = random.oneIn(5) ? anywhere(driver, random) : await onStation(driver, random);
  driver.logAction(driver.screen.touch ? 'tap' : 'click', point);
  await driver.clickOrTap(point);
  if (random.oneIn(driver.screen.touch ? 2 : 6)) await driver.clickOrTap(point);
};

const hover: Action = async (driver, random) => {
  const point = await onStation(driver, random);
  driver.logAction('hover', point);
  await driver.page.mouse.move(point.x, point.y);
};

const wheel: Action = async (driver, random) => {
  const [point, turn] = [anywhere(driver, random), random.between(-900, 900)];
  driver.logAction('wheel', [point, turn]);
  await driver.page.mouse.move(point.x, point.y);
  await driver.page.mouse.wheel(0, turn);
};

/** Now and then a key comes while the button is down, and may take the level from under the drag. */
const drag: Action = async (driver, random) => {
  const { mouse } = driver.page;
  const [from, to] = [await onStation(driver, random), anywhere(driver, random)];
  const button = random.pick(['left', 'left', 'left', 'right', 'middle'] as const);
  driver.logAction('drag', [button, from, to]);
  await mouse.move(from.x, from.y);
  await mouse.down({ button });
  await mouse.move(to.x, to.y, { steps: 2 });
  if (random.oneIn(4)) await key(driver, random);
  await mouse.up({ button });
};

const fingers: Action = async (driver, random) => {
  const from = [await onStation(driver, random), anywhere(driver, random)].slice(
    0,
    random.between(1, 2),
  );
  const steps = [from, from.map(() => anywhere(driver, random))];
  driver.logAction(from.length === 1 ? 'swipe' : 'pinch', steps);
  await driver.touch(steps, random.oneIn(5) ? 'touchCancel' : 'touchEnd');
};

const resize: Action = async (driver, random) => {
  const screen = random.pick(SCREENS);
  const reducedMotion = random.oneIn(4) ? 'reduce' : 'no-preference';
  driver.logAction('resize', { ...screen, reducedMotion });
  await driver.resize(screen);
  await driver.page.emulateMedia({ reducedMotion });
};

/**
 * Goes back or forward, but never past the first entry, which would leave the page. It is awaited
 * so that it cannot finish after a later change of mode.
 */
const backOrForward: Action = (driver, random) => {
  const way = random.oneIn(3) ? 'Forward' : 'Back';
  driver.logAction('history', way);
  const go = `navigation.${way.toLowerCase()}().committed.then(() => {})`;
  return driver.page.evaluate(`navigation.canGo${way} && ${go}`);
};

const times = (weight: number, action: Action) => Array<Action>(weight).fill(action);

/** An action is listed several times to make it more likely to be picked. */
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
