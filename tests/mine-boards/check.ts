// Checks every daily board in every mirror, and prints the figures that the medals are set by.
import assert from 'node:assert/strict';
import { Board } from '../../src/sim/lockdown/board.ts';
import { greedyLead } from '../../src/sim/lockdown/greedy-bot.ts';
import { PIECE_KINDS, type Piece } from '../../src/sim/lockdown/layout.ts';
import { placementsOn } from '../../src/sim/lockdown/placement.ts';
import { raceOf } from '../../src/sim/lockdown/race.ts';
import { medalForLead } from '../../src/sim/medal.ts';
import { DAILY_COUNT } from '../../src/station/daily-board.ts';
import { Random } from '../../src/station/random.ts';
import { Station } from '../../src/station/station.ts';
import { toTicks } from '../../src/station/ticks.ts';
import { faultOfDaily, shippedDaily } from '../support/boards.ts';

const LAYOUTS_PER_BOARD = 200;

/** A layout that a player might try: each piece goes on someone's route as it then is. */
function plausibleRace(board: Board, random: Random) {
  const layout: Piece[] = [];
  const kinds = PIECE_KINDS.flatMap((kind) =>
    Array.from({ length: board.supply[kind] }, () => kind),
  );
  for (const kind of random.shuffled(kinds)) {
    const { crew, janitor, runners } = raceOf(board, layout);
    const { route } = runners[crew.findIndex(({ status }) => status === 'dead')] ?? janitor;
    const cells = random.shuffled(
      placementsOn(route, board.station.width).map((each) => each >> 1),
    );
    const cell = cells.find((each) => !board.refusalOf(layout, { kind, cell: each }));
    if (cell !== undefined) layout.push({ kind, cell });
  }
  return raceOf(board, layout);
}

const medals = { lost: 0, bronze: 0, silver: 0, gold: 0 };
const botShares: number[] = [];
for (let day = 0; day < DAILY_COUNT; day++) {
  assert.equal(faultOfDaily(day), undefined, `Day ${day}`);
  const level = shippedDaily(day);
  const [board, best] = [new Board(new Station(level)), toTicks(level.par!)];
  botShares.push(greedyLead(board) / best);
  const random = new Random(level.id);
  for (let i = 0; i < LAYOUTS_PER_BOARD; i++) {
    const { isWon, lead } = plausibleRace(board, random);
    medals[isWon ? medalForLead(lead, best) : 'lost']++;
  }
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
botShares.sort((a, b) => a - b);
console.log(`All ${DAILY_COUNT} daily boards hold, in every mirror.`);
console.log(
  `The bot's share of the best lead: median ${percent(botShares[DAILY_COUNT >> 1])}, most ${percent(botShares.at(-1)!)}.`,
);
console.log(`Of ${LAYOUTS_PER_BOARD} plausible layouts on each board:`);
for (const [medal, count] of Object.entries(medals))
  console.log(`  ${medal}: ${percent(count / (LAYOUTS_PER_BOARD * DAILY_COUNT))}`);
