// Hill-climbs toward campaign levels that need given lessons, and prints each one that it finds.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseUnchecked, printLevel, type Level } from '../../src/station/level-format.ts';
import { BANS } from '../support/bans.ts';
import { seeded, type Random } from '../support/maps.ts';
import { changed, drawnCandidate, put, randomCandidate, spotsOf, withThings } from './candidate.ts';
import { PACES, rate, withQuickestJanitor, type Lesson, type Wanted } from './rate.ts';

const { values } = parseArgs({
  options: {
    things: { type: 'string', default: '@PKMM___**' },
    lesson: { type: 'string', multiple: true, default: ['moving a plate'] },
    from: { type: 'string' },
    size: { type: 'string', default: '15x9' },
    moves: { type: 'string', default: '7' },
    decoy: { type: 'string', multiple: true, default: [] },
    seed: { type: 'string', default: '1' },
    climbs: { type: 'string', default: '10' },
    steps: { type: 'string', default: '1500' },
  },
});

const unknown = [...values.lesson, ...values.decoy].find((lesson) => !(lesson in BANS));
if (unknown)
  throw new Error(`No lesson "${unknown}". Write one of: ${Object.keys(BANS).join('; ')}`);
const wanted: Wanted = {
  lessons: values.lesson as Lesson[],
  mostMoves: Number(values.moves),
  decoys: values.decoy as Lesson[],
};

/** Takes away every thing and every tile of corridor that the level can do without. */
function tidied(level: Level): Level {
  const { report } = rate(level, wanted);
  const plan = (text?: string) => text?.split('\n')[0];
  for (const [symbols, instead] of [
    ['*:<>^V', '.'],
    ['.', '#'],
  ]) {
    for (const spot of spotsOf(level, (symbol) => symbols.includes(symbol))) {
      const [deck, x, y] = spot;
      const isInRoom = level.decks[deck].rooms.some(
        (room) => x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.height,
      );
      if (isInRoom) continue;
      const simpler = put(level, spot, instead);
      if (plan(rate(simpler, wanted).report) === plan(report)) level = simpler;
    }
  }
  return level;
}

/** Against the quickest Janitor only the best plan wins, so a decoy needs a pace found by trial. */
function paced(level: Level, random: Random): Level {
  if (wanted.decoys.length === 0) return withQuickestJanitor(level);
  const mayChange = spotsOf(level, (symbol) => symbol === 'J').length > 0 && random.next() < 0.15;
  return mayChange ? { ...level, janitorPace: random.pick(PACES) } : level;
}

for (let climb = 0; climb < Number(values.climbs); climb++) {
  const seed = Number(values.seed) + climb;
  const random = seeded(seed * 7919);
  const [width, height] = values.size.split('x').map(Number);
  const bare = values.from
    ? drawnCandidate(parseUnchecked(readFileSync(values.from, 'utf8')))
    : randomCandidate(random, width, height);
  let now = withThings(bare, values.things, random);
  let rating = rate(now.level, wanted);
  for (let step = 0; step < Number(values.steps) && !rating.isGood; step++) {
    const { level, gaps } = changed(random.next() < 0.3 ? changed(now, random) : now, random);
    const next = { level: paced(level, random), gaps };
    const nextRating = rate(next.level, wanted);
    if (nextRating.score >= rating.score) [now, rating] = [next, nextRating];
  }
  if (!rating.isGood) {
    console.log(
      `Seed ${seed} got only to ${rating.score.toFixed(2)}: ${printLevel(now.level).replace(/\n */g, '')}`,
    );
    continue;
  }
  const level = tidied(now.level);
  const rooms = level.decks.flatMap((deck) =>
    deck.rooms.map(({ x, y, width, height }) => [x, y, width, height]),
  );
  console.log(`\nSeed ${seed}, pace ${level.janitorPace ?? 1}, rooms ${JSON.stringify(rooms)}`);
  console.log(level.decks.map(({ map }) => map.join('\n')).join('\n\n'));
  console.log(rate(level, wanted).report);
}
