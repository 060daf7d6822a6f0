import { isAllowedOnBoard } from '../../../station/board-rules.ts';
import { FIXTURE_SYMBOLS, JANITOR_SYMBOL } from '../../../station/fixture.ts';
import { DARKNESS, RIDE_COST, TERRAIN, type Terrain } from '../../../station/terrain.ts';
import { button, element, setText } from '../../../ui/dom.ts';
import { onKey } from '../../../ui/shortcuts.ts';
import { capitalised } from '../../../ui/text-format.ts';
import { SHAPES, type ToolState } from '../tool-state.ts';
import { help } from './fields.ts';
import { releaseCanvas } from '../../../view/art/bitmap.ts';
import { iconOf } from './icons.ts';

type Paint = readonly [symbol: string, name: string, meaning: string];

const SHAPE_KEYS = {
  brush: 'B',
  line: 'L',
  rectangle: 'R',
  fill: 'G',
  pick: 'I',
  pan: 'H',
} as const;

const ground = (terrain: Terrain, name: string): Paint => {
  const { symbol, cost } = TERRAIN[terrain];
  return [
    symbol,
    name,
    cost < Infinity ? `Costs ${cost} a tile, and ${DARKNESS} times that in the dark.` : 'Solid.',
  ];
};

const FAN = 'One-way, unless its room is dark.';
const SHAFT = 'Its other end goes on the next deck.';

export const PAINTS: readonly Paint[] = [
  ground('plating', 'Plating'),
  ground('tube', 'Tube'),
  ground('magnet', 'Magnet'),
  ground('wreckage', 'Wreckage'),
  ground('wall', 'Wall'),
  [' ', 'Space', 'Erases down to open space.'],
  ground('machinery', 'Machinery'),
  ground('solar', 'Solar'),
  ground('truss', 'Truss'),
  ['@', 'Start', 'Where the astronaut wakes. There is one.'],
  ...Object.entries(FIXTURE_SYMBOLS).map(([symbol, each]): Paint => [symbol, ...each!.form.brush]),
  [JANITOR_SYMBOL, 'Janitor', 'Races everyone to the pod, and scrubs the leaks that it crosses.'],
  ['D', 'Door', 'Opens while a room next to it has a cell in its socket.'],
  ['H', 'Ladder', `Costs ${RIDE_COST.ladder}. ${SHAFT}`],
  ['L', 'Lift', `Costs ${RIDE_COST.lift}, and needs a socket in a room at one end. ${SHAFT}`],
  ['<', 'Fan west', FAN],
  ['^', 'Fan north', FAN],
  ['V', 'Fan south', FAN],
  ['>', 'Fan east', FAN],
  ['*', 'Radiation', 'Triples the air that you use, and kills crew.'],
  ['!', 'Early pulse', 'Radiation in the first half of each period.'],
  ['?', 'Late pulse', 'Radiation in the second half of each period.'],
];

/** The Paint tab: a shape, and what to paint with it. */
export class Palette {
  readonly parts: readonly HTMLElement[];
  private readonly shapes: readonly HTMLElement[];
  private readonly paints: readonly HTMLElement[];
  private readonly meaning = help('');

  constructor(
    private readonly toolState: ToolState,
    signal: AbortSignal,
  ) {
    this.shapes = SHAPES.map((shape) => {
      const take = (): void => void Object.assign(toolState, { shape, tab: 'paint' });
      const key = SHAPE_KEYS[shape];
      onKey({ key, signal }, take);
      return Object.assign(button(capitalised(shape), take), {
        title: `Key: ${key}`,
        ariaKeyShortcuts: key,
      });
    });
    this.paints = PAINTS.map(([symbol, name]) => {
      const made = button(name, () => {
        toolState.symbol = symbol;
        if (toolState.shape === 'pick' || toolState.shape === 'pan') toolState.shape = 'brush';
      });
      const picture = iconOf(symbol);
      made.prepend(picture);
      signal.addEventListener('abort', () => releaseCanvas(picture));
      return made;
    });
    this.parts = [
      element('div', { className: 'shapes', role: 'group', ariaLabel: 'Shape' }, ...this.shapes),
      element('div', { className: 'paints', role: 'group', ariaLabel: 'Tile' }, ...this.paints),
      this.meaning,
    ];
  }

  refresh(isBoard: boolean): void {
    PAINTS.forEach(([symbol], i) =>
      this.paints[i].toggleAttribute('hidden', isBoard && !isAllowedOnBoard(symbol)),
    );
    const { shape, symbol } = this.toolState;
    const chosen = PAINTS.findIndex(([each]) => each === symbol);
    press(this.shapes, SHAPES.indexOf(shape));
    press(this.paints, chosen);
    setText(this.meaning, PAINTS[chosen]?.slice(1).join(': ') ?? '');
  }
}

/** Shows which of a row of buttons is chosen. */
export function press(buttons: readonly HTMLElement[], chosen: number): void {
  buttons.forEach((each, i) => {
    if (each.ariaPressed !== String(i === chosen)) each.ariaPressed = String(i === chosen);
  });
}
