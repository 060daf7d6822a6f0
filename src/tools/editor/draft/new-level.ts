import { LEVEL_VERSION, type Level } from '../../../station/level-format.ts';
import { parseLevel } from '../../../station/station.ts';

/** Two rooms and a way between them: a level that can be won, with open space to build in. */
export function newLevel(): Level {
  const map = [
    '',
    '',
    '',
    '  #######        #######  ',
    '  #.....#        #.....#  ',
    '  #.....##########.....#  ',
    '  #..@..............P..#  ',
    '  #.....##########.....#  ',
    '  #.....#        #.....#  ',
    '  #######        #######  ',
    '',
    '',
    '',
    '',
    '',
  ];
  const rooms = [
    { name: 'Cabins', kind: 'quarters', x: 3, y: 4, width: 5, height: 5 },
    { name: 'Pod bay', kind: 'dock', x: 18, y: 4, width: 5, height: 5 },
  ];
  const head = { version: LEVEL_VERSION, id: 'new-station', name: 'New station', air: 40 };
  return parseLevel(JSON.stringify({ ...head, decks: [{ map, rooms }] }));
}

/** A small Lockdown board that can be won, with open space to build in. */
export function newBoard(): Level {
  const map = [
    '              ',
    ' ############ ',
    ' #K...*.....# ',
    ' #.######.#.# ',
    ' #........#P# ',
    ' #.######.#.# ',
    ' #...J......# ',
    ' ############ ',
    '              ',
  ];
  const head = { version: 2, id: 'new-board', name: 'New board', crew: ['Adeyemi'] };
  return parseLevel(
    JSON.stringify({ ...head, pieces: { crates: 1, plates: 2 }, decks: [{ map }] }),
  );
}
