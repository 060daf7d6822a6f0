import type { Level } from '../../level-format.ts';
import type { Random } from '../../random.ts';
import type { Purpose } from '../../room.ts';
import { THEMES } from '../../theme.ts';
import { randomCrewNames, randomStationName } from '../shared/names.ts';
import { mapOf, type BoardSketch } from './board-sketch.ts';

/** There is no cargo hold, because its machinery is drawn as crates and would pass for pieces. */
const PURPOSES: readonly Purpose[] = [
  ['Suit room', 'airlock'],
  ['Algae farm', 'algae'],
  ['Battery hall', 'batteries'],
  ['Chart room', 'bridge'],
  ['Infirmary', 'clinic'],
  ['Cold berths', 'cryo'],
  ['Fuel dock', 'dock'],
  ['Galley', 'galley'],
  ['Garden', 'garden'],
  ['Hangar', 'hangar'],
  ['Laboratory', 'lab'],
  ['Laundry', 'laundry'],
  ['Library', 'library'],
  ['Mess hall', 'mess'],
  ['Observatory', 'observatory'],
  ['Orchard', 'orchard'],
  ['Pantry', 'pantry'],
  ['Pump house', 'pumps'],
  ['Quarters', 'quarters'],
  ['Radio room', 'radio'],
  ['Reactor', 'reactor'],
  ['Water tanks', 'tanks'],
  ['Turbine hall', 'turbines'],
  ['Workshop', 'workshop'],
];

/** A sketch as a level, with a hull and names. It has no par yet, and may not even be playable. */
export function boardLevel(sketch: BoardSketch, pieces: Level['pieces'], random: Random): Level {
  const purposes = random.shuffled(PURPOSES);
  const rooms = sketch.rooms.map(({ x, y, width, height }, i) => {
    const [name, kind] = purposes[i];
    return { name, kind, x, y, width, height };
  });
  const map = mapOf(sketch);
  return {
    version: 2,
    id: 'board',
    name: randomStationName(random),
    theme: random.pick(THEMES),
    log: '',
    tip: '',
    canisterAir: 20,
    period: 12,
    pieces,
    crew: randomCrewNames(map.join('').split('K').length - 1, random),
    decks: [{ map, rooms, debris: [] }],
  };
}
