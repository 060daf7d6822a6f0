import { BOARD_LIMITS } from '../../../station/board-rules.ts';
import {
  AIR,
  JANITOR_PACE,
  LONGEST,
  MAX_DECKS,
  MAX_SIDE,
  type Level,
} from '../../../station/level-format.ts';
import { DEFAULT_THEME, THEMES } from '../../../station/theme.ts';
import { button, element } from '../../../ui/dom.ts';
import { capitalised } from '../../../ui/text-format.ts';
import { sleepersOf } from '../draft/crew-names.ts';
import { EDGES, resized, withDeckAdded, withoutDeck } from '../draft/decks.ts';
import type { Draft } from '../draft/draft.ts';
import { sizeOf } from '../draft/deck-maps.ts';
import { asBoard, asLevel } from '../draft/painting.ts';
import { columns, DraftFields, heading, help, removeButton } from './fields.ts';
import { periodField } from './room-and-debris-tabs.ts';

const SIDE = { least: 1, most: MAX_SIDE, isWhole: true };

const PIECE_COUNT = { least: 0, most: BOARD_LIMITS.pieces, isWhole: true };

const TEXTS = [
  ['log', 'Station log'],
  ['tip', 'Tip'],
  ['ending', 'Words for the win'],
] as const;

export function decksTab(draft: Draft): HTMLElement[] {
  const fields = new DraftFields(draft);
  const { width, height } = sizeOf(draft.level);
  const { decks } = draft.level;
  const edges = EDGES.map((edge) => {
    const step = (sign: string, verb: string, tiles: number): HTMLElement =>
      Object.assign(
        button(sign, () => draft.commit((now) => resized(now, { [edge]: tiles }))),
        { className: 'button repeatable', ariaLabel: `${verb} at the ${edge}` },
      );
    return element(
      'div',
      { className: 'stepper' },
      step('−', 'Cut', -1),
      capitalised(edge),
      step('+', 'Grow', 1),
    );
  });
  const removers = decks.map((_, deck) =>
    removeButton(`Remove deck ${deck + 1}`, () => draft.commit((now) => withoutDeck(now, deck))),
  );
  return [
    columns(
      fields.number('Width', width, SIDE, (now, typed) =>
        resized(now, { right: typed - sizeOf(now).width }),
      ),
      fields.number('Height', height, SIDE, (now, typed) =>
        resized(now, { bottom: typed - sizeOf(now).height }),
      ),
    ),
    columns(...edges.slice(0, 2)),
    columns(...edges.slice(2)),
    heading(`${decks.length} of ${MAX_DECKS} decks`),
    element(
      'div',
      { className: 'chips' },
      ...(decks.length < MAX_DECKS
        ? [button('Add a deck', () => draft.commit(withDeckAdded))]
        : []),
      ...(decks.length > 1 ? removers : []),
    ),
    help(
      'Join decks with a ladder or a lift from the Paint tab. Placing one end places the other.',
    ),
  ];
}

export function levelTab(draft: Draft): HTMLElement[] {
  const fields = new DraftFields(draft);
  const { level } = draft;
  const sleepers = sleepersOf(level);
  const onDeck = (deck: number): string => (level.decks.length > 1 ? ` on deck ${deck + 1}` : '');
  const crew = sleepers.map(({ x, y, deck }, i) =>
    fields.text(
      `Sleeper at ${x}, ${y}${onDeck(deck)}`,
      level.crew[i] ?? '',
      LONGEST.name,
      (now, name) => ({
        ...now,
        crew: sleepers.map((_, each) =>
          each === i ? name : (now.crew[each] ?? `Sleeper ${each + 1}`),
        ),
      }),
    ),
  );
  return [
    fields.text('Name', level.name, LONGEST.name, (now, name) => ({
      ...now,
      name,
      id: idOf(name),
    })),
    fields.checkbox('Lockdown board', level.pieces !== undefined, (now, isOn) =>
      isOn ? asBoard(now) : asLevel(now),
    ),
    ...(level.pieces ? boardFields(fields, level.pieces) : [airFields(fields, level)]),
    // A pace of 1 is left out, so that it alone does not make the level version 2.
    fields.number(
      'Janitor’s pace (2 is twice as slow)',
      level.janitorPace,
      { ...JANITOR_PACE, blank: '1' },
      (now, pace) => ({
        ...now,
        janitorPace: Number.isNaN(pace) || pace === 1 ? undefined : pace,
      }),
    ),
    fields.select('Theme', THEMES, level.theme ?? DEFAULT_THEME, (now, theme) => ({
      ...now,
      theme,
    })),
    ...crew,
    ...TEXTS.map(([key, name]) =>
      fields.textArea(name, level[key] ?? '', LONGEST.text, (now, text) => ({
        ...now,
        [key]: text,
      })),
    ),
  ];
}

function airFields(fields: DraftFields, level: Level): HTMLElement {
  return columns(
    fields.number('Air', level.air, { ...AIR, blank: 'No limit' }, (now, air) => ({
      ...now,
      air: air || undefined,
    })),
    fields.number('Canister air', level.canisterAir, AIR, (now, canisterAir) => ({
      ...now,
      canisterAir,
    })),
    periodField(fields, level),
  );
}

function boardFields(fields: DraftFields, pieces: NonNullable<Level['pieces']>): HTMLElement[] {
  const counts = (['crates', 'plates'] as const).map((kind) =>
    fields.number(capitalised(kind), pieces[kind], PIECE_COUNT, (now, count) => ({
      ...now,
      pieces: { ...now.pieces!, [kind]: count },
    })),
  );
  const { side, crew, pieces: most } = BOARD_LIMITS;
  return [
    columns(...counts),
    help(
      `A board has a pod, a Janitor, 1 to ${crew} crew and 1 to ${most} pieces, on one deck of at most ${side} × ${side} tiles.`,
    ),
  ];
}

export function idOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu);
  return words?.join('-').slice(0, LONGEST.name) ?? 'level';
}
