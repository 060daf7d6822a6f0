import type { MapFile, WallChoice } from '../../formats/maps/map-file.ts';
import { artCanvas } from '../../ui/art-canvas.ts';
import { button, element } from '../../ui/dom.ts';
import { note, primary, row, section, showDialog } from '../../ui/menus/dialog.ts';
import { counted } from '../../ui/text-format.ts';
import './map-dialogs.css';

const HEADINGS = { layer: 'Layers', tile: 'Tiles', value: 'Values' } as const;
/** Of each kind. Any other can still be picked in the picture. */
const MAX_LISTED = 60;
const WALL_COLOUR = [12, 16, 30];

/** Lets the player pick a map's walls, beside a picture of the result. Undefined if they close it. */
export function askForWalls(map: MapFile, title: string): Promise<Set<WallChoice> | undefined> {
  const walls = new Set<WallChoice>();
  const boxes = new Map<WallChoice, HTMLInputElement>();
  const picture = artCanvas('wall-picture', map.width, map.height, () => {});
  const summary = note();
  summary.role = 'status';

  const show = (): void => {
    const { costs } = map.groundWith(walls);
    const image = new ImageData(map.width, map.height);
    costs.forEach((cost, cell) => {
      image.data.set(
        [...(cost === Infinity ? WALL_COLOUR : colourOf(map.choiceAt(cell))), 255],
        4 * cell,
      );
    });
    picture.getContext('2d')!.putImageData(image, 0, 0);
    const count = costs.filter((cost) => cost === Infinity).length;
    summary.textContent = `${map.width} × ${map.height}, with ${counted(count, 'wall')}. Walls are dark. Click the picture, or tick below.`;
    open.disabled = count === costs.length;
    for (const [choice, box] of boxes) box.checked = walls.has(choice);
  };
  const toggle = (choice: WallChoice): void => {
    if (!walls.delete(choice)) walls.add(choice);
    show();
  };
  picture.style.setProperty('--shape', String(map.width / map.height));
  picture.onclick = ({ offsetX, offsetY }): void => {
    const x = Math.min(map.width - 1, Math.floor((offsetX / picture.clientWidth) * map.width));
    const y = Math.min(map.height - 1, Math.floor((offsetY / picture.clientHeight) * map.height));
    toggle(map.choiceAt(y * map.width + x));
  };

  const chipFor = (choice: WallChoice): HTMLElement => {
    const box = element('input', { type: 'checkbox', onchange: () => toggle(choice) });
    boxes.set(choice, box);
    const name =
      choice.kind === 'tile' && choice.name === '0' ? 'No tile' : choice.name || 'Unnamed';
    const chip = element(
      'label',
      {},
      box,
      name,
      element('small', {}, counted(choice.count, 'tile')),
    );
    if (choice.kind !== 'layer') chip.style.borderLeftColor = `rgb(${colourOf(choice).join()})`;
    return chip;
  };
  const lists = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const chips = map.choices
      .filter((choice) => choice.kind === kind)
      .slice(0, MAX_LISTED)
      .map(chipFor);
    return chips.length > 0
      ? [section(heading, element('div', { className: 'chips' }, ...chips))]
      : [];
  });

  let isAccepted = false;
  const open = button('Open the map', () => {
    isAccepted = true;
    dialog.close();
  });
  const dialog = showDialog(
    { kind: 'walls', eyebrow: title, title: 'Which are walls?' },
    element(
      'p',
      {},
      `${map.question}.${map.lacksTileset ? ' Drop it on the page, or pick the walls here.' : ''}`,
    ),
    picture,
    summary,
    row(primary(open)),
    ...lists,
  );
  show();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => resolve(isAccepted ? walls : undefined));
  });
}

/** Says what of a map's file is not in the station that has just opened. */
export function showMapNotes(title: string, notes: readonly string[]): void {
  const dialog = showDialog(
    { kind: 'map-notes', eyebrow: title, title: 'How the map was read' },
    element('ul', {}, ...notes.map((each) => element('li', {}, each))),
    row(primary(button('OK', () => dialog.close()))),
  );
}

/** A map's images are not read, so each tile gets a light colour that differs from its neighbours'. */
function colourOf({ name }: WallChoice): number[] {
  const hue = 2.4 * Number(name);
  return [0, 2.1, 4.2].map((phase) => Math.round(170 + 70 * Math.cos(hue + phase + 3.5)));
}
