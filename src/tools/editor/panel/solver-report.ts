import type { Station } from '../../../station/station.ts';
import { button, element } from '../../../ui/dom.ts';
import { capitalised } from '../../../ui/text-format.ts';
import type { Viewport } from '../../../view/camera/viewport.ts';
import type { Draft } from '../draft/draft.ts';
import type { DraftCheck } from '../draft-check.ts';
import type { ToolState } from '../tool-state.ts';

/** The zoom at which the Show button displays a marked tile. */
const CLOSE_UP_PIXELS_PER_TILE = 44;

/** What is wrong with the draft, or what the solver says of it. */
export function reportOn(
  { station, errors, review }: DraftCheck,
  { draft, toolState, viewport }: { draft: Draft; toolState: ToolState; viewport: Viewport },
): HTMLElement {
  const card = (
    className: string,
    title: string,
    words: string,
    ...buttons: HTMLElement[]
  ): HTMLElement =>
    element(
      'div',
      { className: `report ${className}` },
      element('div', {}, element('b', {}, title), element('p', {}, words)),
      ...buttons,
    );
  const show = (cell: number | undefined): HTMLElement[] =>
    cell === undefined
      ? []
      : [button('Show', () => viewport.lookAt(station.centreOf(cell), CLOSE_UP_PIXELS_PER_TILE))];

  if (errors.length > 0) {
    const [{ words, cell }] = errors;
    const title = errors.length === 1 ? 'One fault to mend' : 'Faults to mend';
    const place = cell === undefined ? '' : ` (${placeOf(station, cell)})`;
    return card('bad', title, `${capitalised(words)}${place}.`, ...show(cell));
  }
  const goal = station.level.pieces ? 'the best lead' : 'the least air that wins';
  if (!review) return card('busy', 'Solving…', `Looking for ${goal}.`);
  const { title, words, par, cell, airNeeded: air } = review;
  if (par === undefined) {
    const mend = air
      ? [button(`Use ${air}`, () => draft.commit((level) => ({ ...level, air })))]
      : [];
    return card('bad', title, words, ...show(cell), ...mend);
  }
  const route = button(review.layout ? 'Layout' : 'Route', () => {
    toolState.showSolution = !toolState.showSolution;
    route.ariaPressed = String(toolState.showSolution);
  });
  route.ariaPressed = String(toolState.showSolution);
  return card('good', title, words, route);
}

/** A tile in the coordinates of its own deck. */
export function placeOf(station: Station, cell: number): string {
  const y = Math.floor(cell / station.width) % station.deckHeight;
  const deck = station.decks > 1 ? ` on deck ${station.deckOf(cell) + 1}` : '';
  return `${cell % station.width},\u00a0${y}${deck}`;
}
