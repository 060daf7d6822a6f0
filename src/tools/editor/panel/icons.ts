import { LEVEL_VERSION, parseUnchecked } from '../../../station/level-format.ts';
import { Station } from '../../../station/station.ts';
import { TERRAIN, terrainOf } from '../../../station/terrain.ts';
import { element } from '../../../ui/dom.ts';
import { paintGround } from '../../../view/art/ground/paint-ground.ts';
import { radiation } from '../../../view/art/sprites/hazards.ts';
import {
  CHEVRON,
  door,
  FAN_BLADES,
  LADDER,
  lift,
} from '../../../view/art/sprites/doors-fans-and-shafts.ts';
import { janitor } from '../../../view/art/sprites/janitor.ts';
import { POD } from '../../../view/art/sprites/pod.ts';
import type { Sprite } from '../../../view/art/sprites/sprite.ts';
import { suit } from '../../../view/art/sprites/suit.ts';
import { FIXTURE_ART } from '../../../view/art/sprites/fixtures.ts';
import { FIXTURE_SYMBOLS, JANITOR_SYMBOL } from '../../../station/fixture.ts';

const PIXELS = 72;

/** What stands on each symbol's ground. */
const SPRITES: Readonly<Record<string, readonly Sprite[] | undefined>> = {
  '@': [suit('you', 'afloat')],
  [JANITOR_SYMBOL]: [janitor('keen')],
  '*': [radiation('steady')],
  '!': [radiation('hot')],
  '?': [radiation('cold')],
  D: [door(0)],
  H: [LADDER],
  L: [lift(true)],
};

const QUARTER_TURNS = { east: 0, south: 1, west: 2, north: 3 } as const;

/** A map symbol as the game draws it. */
export function iconOf(symbol: string): HTMLCanvasElement {
  const canvas = element('canvas', { width: PIXELS, height: PIXELS });
  const pen = canvas.getContext('2d')!;
  const isOutside = ' $+'.includes(symbol);
  const ground = (isOutside ? ' ' : '.').repeat(3);
  const map = [
    ground,
    '=+'.includes(symbol) ? symbol.repeat(3) : ground[0] + symbol + ground[0],
    ground,
  ];
  const level = parseUnchecked(
    JSON.stringify({ version: LEVEL_VERSION, id: '', name: '', decks: [{ map }] }),
  );
  pen.setTransform(PIXELS, 0, 0, PIXELS, -PIXELS, -PIXELS);
  paintGround(pen, new Station(level, () => {}), { left: 1, top: 1, right: 2, bottom: 2 }, PIXELS);

  const { heading } = TERRAIN[terrainOf(symbol) ?? 'plating'];
  for (const { paint } of heading ? [FAN_BLADES, CHEVRON] : spritesOn(symbol)) {
    const scale = PIXELS * (symbol === 'P' ? 0.62 : 1);
    pen.save();
    pen.setTransform(scale, 0, 0, scale, PIXELS / 2, PIXELS / 2);
    if (heading) pen.rotate((QUARTER_TURNS[heading] * Math.PI) / 2);
    paint(pen);
    pen.restore();
  }
  return canvas;
}

function spritesOn(symbol: string): readonly Sprite[] {
  const fixture = FIXTURE_SYMBOLS[symbol];
  if (!fixture) return SPRITES[symbol] ?? [];
  return fixture.kind === 'pod' ? [POD] : FIXTURE_ART[fixture.kind].icon(fixture.isFull);
}
