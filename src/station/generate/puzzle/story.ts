import type { Level } from '../../level-format.ts';
import type { Random } from '../../random.ts';
import { randomCrewNames, randomStationName } from '../shared/names.ts';
import type { DifficultySettings } from './difficulty-settings.ts';

const STATION_TYPES = [
  'ore tender',
  'survey post',
  'seed bank',
  'relay station',
  'ice hauler',
  'hospital ship',
  'fuel depot',
  'weather station',
  'mail packet',
  'salvage yard',
];

const MISHAPS = [
  'a flare took the main bus',
  'something small and fast went through us',
  'the reactor shut itself down and will not say why',
  'the supply ship is two years late',
  'we clipped the edge of the rings',
  'the fire is out, and so is everything else',
  'the computer has stopped answering',
  'the last shift left in a hurry',
  'our orbit is getting lower every day',
  'the cold got into the batteries',
];

const CALLS: readonly ((ship: string, mishap: string) => string)[] = [
  (ship, mishap) => `Mayday from the ${ship}: ${mishap}.`,
  (ship, mishap) => `This is the ${ship}, to anyone listening: ${mishap}.`,
  (ship, mishap) => `The ${ship}, on the emergency band: ${mishap}.`,
  (ship, mishap) => `Automatic beacon of the ${ship}: ${mishap}.`,
];

const NO_CREW_LINES = [
  'One good cell is left, and more than one door.',
  'The pod is fuelled, if you can get to it.',
  'We left you some air, but not where you would want it.',
  'Whoever you are, do not stay long.',
  'Take what you need, and turn out the lights.',
  'Nobody is left to rescue but you.',
];

const PLEAS: readonly ((names: string) => string)[] = [
  (names) => `Please do not leave without ${names}.`,
  (names) => `We put ${names} on ice to save the air.`,
  (names) => `Nobody has told ${names} any of this.`,
  (names) => `Wake ${names}, but look at the way out first.`,
  (names) => `There was no time to wake ${names}.`,
  (names) => `We promised ${names} that someone would come.`,
];

const TIPS = {
  alone: [
    'One cell can do two jobs. Go to a lit socket to take it back.',
    'A dark room costs four times the air. Plan where the cell goes last.',
    'Your air will not last without a canister. Choose your moment.',
  ],
  crew: [
    'The pod will not leave without the crew. Once woken, they find their own way.',
    'Crew need an open door only until they are through it.',
  ],
  leak: [
    'Crew take their cheapest path, even through radiation. Make the safe way cheap.',
    'Crew follow your lights. Think before you wake anyone.',
    'Crew choose their route again whenever the power changes.',
  ],
  debris: ['Debris keeps time. Crew wait for a gap, and so must you.'],
};

/** The words for a station: its name, its distress call, a tip, and who is asleep in it. */
export function storyFor(
  level: Level,
  settings: DifficultySettings,
  random: Random,
): Pick<Level, 'name' | 'log' | 'tip' | 'crew'> {
  const name = randomStationName(random);
  const crew = randomCrewNames(settings.crew, random);
  const call = random.pick(CALLS)(`${random.pick(STATION_TYPES)} ${name}`, random.pick(MISHAPS));
  const plea =
    settings.crew > 0 ? random.pick(PLEAS)(crew.join(' and ')) : random.pick(NO_CREW_LINES);
  return { name, log: `${call} ${plea}`, tip: random.pick(tipsFor(level, settings)), crew };
}

function tipsFor({ decks }: Level, { crew, minTrapScore }: DifficultySettings): readonly string[] {
  if (decks[0].debris.length > 0) return TIPS.debris;
  if (minTrapScore > 0) return TIPS.leak;
  return crew > 0 ? TIPS.crew : TIPS.alone;
}
