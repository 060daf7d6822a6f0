import type { FixtureKind } from '../../../station/fixture.ts';
import { PLATE_COST } from '../../../station/terrain.ts';
import { INK, PALETTE } from '../palette.ts';
import { box, disc, fade, line, polygon, ring, type Pen } from '../shapes.ts';
import { write } from '../text.ts';
import { fourWays, inkedBox, type Sprite } from './sprite.ts';
import { suit } from './suit.ts';

const BOLT = [0.07, -0.25, -0.15, 0.04, -0.02, 0.04, -0.07, 0.25, 0.15, -0.05, 0.02, -0.05];
const STEEL = ['#f2f6ff', '#8b99ba'];

export function paintBolt(pen: Pen, colour: string, size: number): void {
  polygon(
    pen,
    colour,
    BOLT.map((value) => value * size),
  );
}

export const POWER_CELL: Sprite = {
  name: 'power cell',
  span: 0.9,
  paint(pen) {
    const steel = fade(pen, -0.2, 0, 0.22, 0, STEEL);
    const charge = fade(pen, -0.2, 0, 0.2, 0, ['#ffc531', '#fff6c4', PALETTE.power, '#ee9a1c']);
    inkedBox(pen, steel, -0.08, -0.38, 0.16, 0.1, 0.025);
    inkedBox(pen, charge, -0.2, -0.28, 0.4, 0.58, 0.05);
    for (const y of [-0.31, 0.25]) inkedBox(pen, steel, -0.215, y, 0.43, 0.08, 0.03);
    paintBolt(pen, '#4a2a06', 0.8);
  },
};

/** Empty, it shows the hollow shape of what it wants. Full, its rim and contacts light up. */
function socket(isFull: boolean): Sprite {
  const paint = (pen: Pen): void => {
    inkedBox(pen, isFull ? '#ffe9a0' : '#d9ab3e', -0.41, -0.41, 0.82, 0.82, 0.15);
    box(pen, '#222640', -0.355, -0.355, 0.71, 0.71, 0.1);
    box(pen, '#090c1a', -0.25, -0.31, 0.5, 0.62, 0.07);
    for (const x of [-0.34, 0.24]) {
      for (const y of [-0.16, 0.08])
        box(pen, isFull ? '#fffbe6' : '#8a7440', x, y, 0.1, 0.08, 0.02);
    }
    if (!isFull) line(pen, PALETTE.power, 0.04, [...BOLT, BOLT[0], BOLT[1]]);
  };
  return { name: `socket ${isFull}`, span: 0.9, paint };
}

/** A drag plate: ribbed, like the ground that is dear to cross. */
export const DRAG_PLATE: Sprite = {
  name: 'drag plate',
  span: 1,
  paint(pen) {
    inkedBox(pen, fade(pen, 0, -0.4, 0, 0.4, ['#c99a72', '#7d5236']), -0.4, -0.4, 0.8, 0.8, 0.08);
    for (let y = -0.27; y < 0.3; y += 0.135)
      box(pen, '#3a2214a0', -0.32, y - 0.02, 0.64, 0.04, 0.02);
    disc(pen, INK, 0, 0, 0.21);
    write(pen, '#ffe6cc', String(PLATE_COST), [0, 0], 0.36, 1);
  },
};

/** A frame with four bolt holes. It is as light as the floor, since it costs the same. */
export const MOUNT: Sprite = {
  name: 'mount',
  span: 1,
  paint(pen) {
    box(pen, '#e0b48c', -0.43, -0.43, 0.86, 0.86, 0.08);
    box(pen, '#b8a48c', -0.38, -0.38, 0.76, 0.76, 0.06);
    fourWays(pen, () => disc(pen, '#5a3c26', 0.26, -0.26, 0.06));
  },
};

/** What a loose cell or a canister floats over, and leaves behind. */
const CRADLE: Sprite = {
  name: 'cradle',
  span: 0.9,
  paint(pen) {
    disc(pen, `${INK}a0`, 0, 0, 0.38);
    fourWays(pen, () => ring(pen, '#8b99ba90', 0.04, 0, 0, 0.36, 0.2, 1.37));
  },
};

const CANISTER: Sprite = {
  name: 'canister',
  span: 1,
  paint(pen) {
    const tank = fade(pen, -0.21, 0, 0.21, 0, ['#39b4e0', '#c4f6ff', PALETTE.you, '#1b7fb4']);
    inkedBox(pen, '#8b99ba', -0.05, -0.38, 0.1, 0.14, 0.01);
    inkedBox(pen, STEEL[0], -0.13, -0.43, 0.26, 0.06, 0.03);
    inkedBox(pen, tank, -0.21, -0.28, 0.42, 0.68, 0.18);
    box(
      pen,
      fade(pen, -0.21, 0, 0.21, 0, ['#dfe8f8', '#ffffff', '#b4c2de']),
      -0.21,
      -0.09,
      0.42,
      0.31,
    );
    write(pen, '#0b3556', 'O', [-0.05, 0.06], 0.3, 1);
    write(pen, '#0b3556', '2', [0.115, 0.13], 0.18, 1);
  },
};

const CAPSULE: Sprite = {
  name: 'capsule',
  span: 1.3,
  paint(pen) {
    for (const y of [-0.22, 0.14]) inkedBox(pen, '#66759a', -0.45, y, 0.9, 0.12, 0.03);
    const shell = fade(pen, -0.38, 0, 0.38, 0, ['#ffc890', PALETTE.crew, '#cf5f1c']);
    inkedBox(pen, shell, -0.38, -0.56, 0.76, 1.12, 0.32);
    inkedBox(pen, '#232c48', -0.29, -0.47, 0.58, 0.9, 0.25);
    for (let y = -0.3; y < 0.3; y += 0.16) box(pen, '#39466b', -0.19, y, 0.38, 0.11, 0.05);
  },
};

const CAPSULE_LID: Sprite = {
  name: 'capsule lid',
  span: 1,
  paint(pen) {
    const frost = fade(pen, 0, -0.47, 0, 0.43, [
      '#bfe6ff18',
      '#bfe6ff20',
      '#bfe6ff40',
      '#e4f4ffe0',
    ]);
    box(pen, frost, -0.29, -0.47, 0.58, 0.9, 0.25);
    line(pen, '#ffffffc8', 0.035, [-0.22, 0.02, -0.22, -0.26, -0.15, -0.37]);
    for (let arm = 0; arm < 3; arm++) {
      const [x, y] = [0.1 * Math.sin(arm * 1.047), 0.1 * Math.cos(arm * 1.047)];
      line(pen, '#2f5f9c', 0.03, [-x, 0.28 - y, x, 0.28 + y]);
    }
  },
};

interface FixtureArt {
  readonly colour: string;
  /** What stays on the floor. */
  readonly base: (isFull: boolean) => Sprite;
  /** What shows only while it is full. */
  readonly content: Sprite;
  /** A loose thing floats over its base, a fitted one sits in it, and a lid closes over a sleeper. */
  readonly holds: 'loose' | 'fitted' | 'lid';
  /** Its picture in the editor's palette, from the bottom up. */
  readonly icon: (isFull: boolean) => readonly Sprite[];
}

/** How each fixture looks. The pod flies, and has a view of its own. */
export const FIXTURE_ART: Readonly<Record<Exclude<FixtureKind, 'pod'>, FixtureArt>> = {
  socket: {
    colour: PALETTE.power,
    base: socket,
    content: POWER_CELL,
    holds: 'fitted',
    icon: (isFull) => (isFull ? [socket(true), POWER_CELL] : [socket(false)]),
  },
  mount: {
    colour: '#e0b48c',
    base: () => MOUNT,
    content: DRAG_PLATE,
    holds: 'fitted',
    icon: (isFull) => (isFull ? [MOUNT, DRAG_PLATE] : [MOUNT]),
  },
  cell: {
    colour: PALETTE.power,
    base: () => CRADLE,
    content: POWER_CELL,
    holds: 'loose',
    icon: () => [POWER_CELL],
  },
  canister: {
    colour: PALETTE.you,
    base: () => CRADLE,
    content: CANISTER,
    holds: 'loose',
    icon: () => [CANISTER],
  },
  sleeper: {
    colour: PALETTE.crew,
    base: () => CAPSULE,
    content: CAPSULE_LID,
    holds: 'lid',
    icon: () => [CAPSULE, suit(0, 'afloat')],
  },
};
