import type { Random } from '../../random.ts';

const words = (text: string): string[] => text.split(' ');

const NAME_ADJECTIVES = words(
  'Patient Distant Quiet Wayward Hollow Errant Pale Faithful Sleeping Northern Tardy Gentle ' +
    'Stubborn Last Winter Copper Restless Lonely Amber Wandering Honest Midnight Silver Forgotten ' +
    'Cobalt Dutiful Eastern Fleeting Humble Idle Lucky Modest Narrow Second Scarlet Slow Velvet Weary',
);
const NAME_NOUNS = words(
  'Heron Lantern Meridian Orchard Promise Anvil Compass Harbour Kestrel Vigil Ember Pilgrim ' +
    'Albatross Thimble Beacon Sparrow Almanac Ferryman Tide Bell Juniper Sextant Magpie Aurora ' +
    'Acorn Comet Curlew Echo Fathom Garland Horizon Keepsake Lullaby Nomad Petrel Quill Thistle Willow',
);
const CREW_NAMES = words(
  'Adeyemi Brandt Castillo Dlamini Eriksen Farouk Guerin Haddad Ishida Joshi Kowal Lindqvist ' +
    'Mbeki Novak Oyama Petrov Quispe Rahman Sato Tanaka Ueda Varga Whetu Yilmaz Zhou',
);

export function randomStationName(random: Random): string {
  return `${random.pick(NAME_ADJECTIVES)} ${random.pick(NAME_NOUNS)}`;
}

/** No two are the same. */
export function randomCrewNames(count: number, random: Random): string[] {
  return random.shuffled(CREW_NAMES).slice(0, count);
}
