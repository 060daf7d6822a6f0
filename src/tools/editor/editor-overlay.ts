import type { Point } from '../../pathfinding/index.ts';
import { boxBetween, type Box } from '../../station/box.ts';
import type { Station } from '../../station/station.ts';
import { PALETTE } from '../../view/art/palette.ts';
import type { Pen } from '../../view/art/shapes.ts';
import { PIECE_ART } from '../../view/art/sprites/pieces.ts';
import type { TileArea } from '../../view/art/tile-area.ts';
import { distance } from '../../view/shared/motion/speed-profile.ts';
import { sizeOf } from './draft/deck-maps.ts';
import type { Review } from './draft/review.ts';
import type { DraftCheck } from './draft-check.ts';
import type { ToolState } from './tool-state.ts';

/** With fewer pixels a tile than this, grid lines would hide the ground. */
const MIN_GRID_PIXELS_PER_TILE = 12;

/** Draws what only a designer sees: the grid, each deck's edge, rooms, the solution and errors. */
export function paintEditorOverlay(
  pen: Pen,
  area: TileArea,
  pixelsPerTile: number,
  { station, errors, review }: DraftCheck,
  toolState: ToolState,
): void {
  const pixel = devicePixelRatio / pixelsPerTile;
  const outline = (colour: string, weight: number, { x, y, width, height }: Box): void => {
    pen.strokeStyle = colour;
    pen.lineWidth = weight * pixel;
    pen.strokeRect(x, y, width, height);
  };
  const size = sizeOf(station.level);
  for (let deck = 0; deck < station.decks; deck++) {
    const deckBox = { x: 0, y: deck * station.deckHeight, ...size };
    if (1 / pixel >= MIN_GRID_PIXELS_PER_TILE) paintGrid(pen, area, deckBox, pixel);
    outline('#9aabd088', 1, deckBox);
  }
  if (toolState.tab === 'rooms') for (const room of station.rooms) outline('#e9f0ffbb', 1.5, room);
  const chosen = chosenBox(station, toolState);
  if (chosen) outline(PALETTE.you, 3, chosen);
  if (toolState.showSolution && review) paintSolution(pen, station, review, pixel);

  for (const { cell } of [...errors, review ?? { cell: undefined }]) {
    if (cell === undefined) continue;
    const { x, y } = station.centreOf(cell);
    pen.beginPath();
    pen.arc(x, y, Math.max(0.85, 9 * pixel), 0, 2 * Math.PI);
    pen.fillStyle = `${PALETTE.danger}44`;
    pen.strokeStyle = PALETTE.danger;
    pen.lineWidth = 3 * pixel;
    pen.fill();
    pen.stroke();
  }
}

/** The bounding box of the selected room or debris track. */
function chosenBox(
  { level, deckHeight }: Station,
  { tab, room, track }: ToolState,
): Box | undefined {
  const lowered = (box: Box | undefined, deck: number): Box | undefined =>
    box && { ...box, y: box.y + deck * deckHeight };
  if (tab === 'rooms' && room) return lowered(level.decks[room.deck]?.rooms[room.index], room.deck);
  const corners = tab === 'debris' && track && level.decks[track.deck]?.debris[track.index]?.track;
  if (!corners) return undefined;
  const furthest = (pick: typeof Math.min): Point => ({
    x: pick(...corners.map(([x]) => x)),
    y: pick(...corners.map(([, y]) => y)),
  });
  return lowered(boxBetween(furthest(Math.min), furthest(Math.max)), track.deck);
}

function paintGrid(pen: Pen, area: TileArea, deckBox: Box, pixel: number): void {
  const [right, bottom] = [deckBox.x + deckBox.width, deckBox.y + deckBox.height];
  pen.fillStyle = '#9aabd024';
  for (let x = Math.max(area.left, deckBox.x); x < Math.min(area.right, right); x++)
    pen.fillRect(x, deckBox.y, pixel, deckBox.height);
  for (let y = Math.max(area.top, deckBox.y); y < Math.min(area.bottom, bottom); y++)
    pen.fillRect(deckBox.x, y, deckBox.width, pixel);
}

function paintSolution(
  pen: Pen,
  station: Station,
  { routes = [], janitorRoute = [], layout = [] }: Review,
  pixel: number,
): void {
  for (const { kind, cell } of layout) {
    const { x, y } = station.centreOf(cell);
    pen.save();
    pen.translate(x, y);
    PIECE_ART[kind].paint(pen);
    pen.restore();
  }
  paintRoutes(pen, station, [janitorRoute], PALETTE.janitor, pixel);
  paintRoutes(pen, station, routes, PALETTE.pod, pixel);
}

function paintRoutes(
  pen: Pen,
  station: Station,
  routes: readonly (readonly number[])[],
  colour: string,
  pixel: number,
): void {
  pen.beginPath();
  for (const route of routes) {
    const centres = route.map((cell) => station.centreOf(cell));
    // A ladder or lift jumps to another deck, so no line is drawn for that step.
    centres.forEach((centre, i) =>
      pen[i > 0 && distance(centre, centres[i - 1]) < 2 ? 'lineTo' : 'moveTo'](centre.x, centre.y),
    );
  }
  pen.lineJoin = pen.lineCap = 'round';
  for (const [style, weight] of [
    ['#05070f99', 5],
    [colour, 2.5],
  ] as const) {
    pen.strokeStyle = style;
    pen.lineWidth = weight * pixel;
    pen.stroke();
  }
}
