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
