import { LONGEST, MAX_SIDE, PERIOD, type Level } from '../../../station/level-format.ts';
import { ROOM_KINDS } from '../../../station/room.ts';
import { button, element } from '../../../ui/dom.ts';
import type { Draft } from '../draft/draft.ts';
import { withRoom, withTrack, type DeckListIndex } from '../draft/rooms-and-tracks.ts';
import { withDeck } from '../draft/deck-maps.ts';
import type { ToolState } from '../tool-state.ts';
import { columns, DraftFields, help, removeButton } from './fields.ts';

const SIDES = [
  ['X', 'x', 0],
  ['Y', 'y', 0],
  ['Width', 'width', 1],
  ['Height', 'height', 1],
] as const;

export function roomsTab(draft: Draft, toolState: ToolState): HTMLElement[] {
  const fields = new DraftFields(draft);
  const { level } = draft;
  const at = toolState.room;
  const roomChips = (): HTMLElement =>
    chips(
      draft.level.decks.map(({ rooms }) => rooms.map(({ name }) => name || 'Unnamed')),
      at,
      (chosen) => (toolState.room = chosen),
    );
  const list = roomChips();
  const room = at && level.decks[at.deck]?.rooms[at.index];
  const advice = help(
    'Drag on the map to draw a room; in open space it gets a floor and walls. Press a room to choose it, and drag to move its outline.',
  );
  if (!room) return [advice, list];
  const remove = (): void => {
    draft.commit((now) =>
      withDeck(now, at.deck, ({ rooms }) => ({ rooms: rooms.toSpliced(at.index, 1) })),
    );
    toolState.room = undefined;
  };
  const nameField = fields.text('Room name', room.name, LONGEST.name, (now, name) =>
    withRoom(now, at, { name }),
  );
  // The tab is not rebuilt during typing, so the list of room names is updated here.
  nameField.oninput = (): void => list.replaceChildren(...roomChips().children);
  return [
    columns(
      nameField,
      fields.select('Kind', ROOM_KINDS.toSorted(), room.kind, (now, kind) =>
        withRoom(now, at, { kind }),
      ),
    ),
    columns(
      ...SIDES.map(([name, side, least]) =>
        fields.number(name, room[side], { least, most: MAX_SIDE, isWhole: true }, (now, value) =>
          withRoom(now, at, { [side]: value }),
        ),
      ),
    ),
    columns(
      fields.checkbox('Dark', room.dark === true, (now, dark) =>
        withRoom(now, at, { dark: dark || undefined }),
      ),
      removeButton('Remove room', remove),
    ),
    list,
    advice,
  ];
}

export function debrisTab(draft: Draft, toolState: ToolState): HTMLElement[] {
  const fields = new DraftFields(draft);
  const { level } = draft;
  const at = toolState.track;
  const names = level.decks.map(({ debris }) =>
    debris.map(
      ({ track }) => `${track.length === 2 ? 'Shuttle' : 'Loop'} from ${track[0].join(', ')}`,
    ),
  );
  const rest = [
    chips(names, at, (chosen) => (toolState.track = chosen)),
    periodField(fields, level),
    help(
      'Drag along a row or column of bare floor for a shuttle, or from corner to corner for a loop. Each piece goes round once in a period.',
    ),
  ];
  const piece = at && level.decks[at.deck]?.debris[at.index];
  if (!piece) return rest;
  const reverse = (): void =>
    draft.commit((now) => withTrack(now, at, { track: piece.track.toReversed() }));
  const remove = (): void => {
    draft.commit((now) =>
      withDeck(now, at.deck, ({ debris }) => ({ debris: debris.toSpliced(at.index, 1) })),
    );
    toolState.track = undefined;
  };
  return [
    fields.number(
      'Head start, as a share of a lap',
      piece.offset,
      { least: 0, most: 1 },
      (now, offset) => withTrack(now, at, { offset }),
    ),
    columns(button('Reverse', reverse), removeButton('Remove track', remove)),
    ...rest,
  ];
}

export function periodField(fields: DraftFields, { period }: Level): HTMLElement {
  return fields.number('Period', period, { ...PERIOD, isWhole: true }, (now, typed) => ({
    ...now,
    period: typed,
  }));
}

/** A row of buttons that select a room or track. `names` holds one list for each deck. */
function chips(
  names: readonly string[][],
  at: DeckListIndex | undefined,
  choose: (chosen: DeckListIndex) => void,
): HTMLElement {
  const buttons = names.flatMap((onDeck, deck) =>
    onDeck.map((name, index) => {
      const made = button(names.length > 1 ? `${name} · deck ${deck + 1}` : name, () =>
        choose({ deck, index }),
      );
      made.ariaPressed = String(at?.deck === deck && at.index === index);
      return made;
    }),
  );
  return element('div', { className: 'chips' }, ...buttons);
}
