import { describe, expect, test } from 'vitest';
import { medalFor } from '../../../src/sim/medal.ts';
import { isStranded, forecastWalkers } from '../../../src/sim/puzzle/forecast.ts';
import { whyUnreachable } from '../../../src/sim/puzzle/why-unreachable.ts';
import { unreachableText } from '../../../src/ui/unreachable-text.ts';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { isLost, type Move } from '../../../src/sim/puzzle/state.ts';
import type { Level } from '../../../src/station/level-format.ts';
import { levelOf, room } from '../../support/levels.ts';

function played(level: Level, ...moves: Move[]) {
  const sim = new Simulation(level);
  for (const move of moves) expect(sim.order(move)?.arrives).toBe(true);
  return sim;
}

const refusal = ({ rules, state }: Simulation, goal: number) =>
  unreachableText(rules.station, whyUnreachable(rules, state, goal));

describe('air', () => {
  const level = levelOf(['@..O..P'], {}, { air: 3, canisterAir: 3 });

  test('the last breath is enough, and a canister acts only as a destination', () => {
    expect(played(level, 3, 6).state).toMatchObject({ launched: true, air: 0, used: 60 });
    const { state } = played(level, 6);
    expect([isLost(state), state.launched, state.cell]).toEqual([true, false, 4]);
  });

  test('a player is stranded only when neither the pod nor a canister is in reach', () => {
    const stranded = (...moves: Move[]) => {
      const { planner, state } = played(level, ...moves);
      return isStranded(planner, state);
    };
    expect([stranded(), stranded(2), stranded('wait'), stranded(3, 2)]).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  test('gold is within 3% of par', () => {
    expect([900, 1030, 1031, 1150, 1151].map((used) => medalFor(used, 1000))).toEqual([
      'gold',
      'gold',
      'silver',
      'silver',
      'bronze',
    ]);
  });
});

describe('power', () => {
  const level = levelOf(['@CC.S.D.'], { rooms: [room(3, 0, 3, 1)] });

  test('a cell lights its room and opens its door, and taking it back undoes both', () => {
    const sim = played(level, 1);
    expect(refusal(sim, 7)).toBe('Door needs power in Lab');
    expect(played(level, 1, 4).state).toMatchObject({ used: 100, carrying: undefined });
    expect(played(level, 1, 4, 7).state.used).toBe(130);
    expect(played(level, 1, 4, 4, 2).state).toMatchObject({ used: 150, carrying: 'cell' });
  });

  test('a refusal names the rooms on both sides of the first shut door', () => {
    const rooms = ['West', 'Middle', 'East'].map((name, i) => ({
      ...room(1 + 2 * i, 0, 1, 1),
      name,
    }));
    const doors = levelOf(['@SDSDS.'], { rooms });
    expect(refusal(played(doors), 6)).toBe('Door needs power in West or Middle');
  });

  test('one cell is carried at a time', () => {
    expect(played(level, 1, 2).state.stock).toBe(played(level, 1).state.stock);
  });

  test('a fan is one-way only while its room is lit', () => {
    const fans = levelOf(['.>@F'], { rooms: [room(1, 0, 3, 1)] });
    expect(refusal(played(fans), 0)).toBe('The fans blow against you');
    expect(played(fans, 3, 0).state.used).toBe(100);
  });

  test('a ladder is slow, and a lift is quick but needs power', () => {
    const decks = (top: string, bottom: string) =>
      levelOf([], {}, { decks: [{ map: [top], rooms: [room(1, 0, 2, 1)] }, { map: [bottom] }] });
    expect(played(decks('@HF', '.H.'), 7).state.used).toBe(90);
    expect(played(decks('@LF', '.L.'), 7).state.used).toBe(30);
    expect(refusal(played(decks('@LF', '.L.'), 2), 7)).toBe('Lift needs power in Lab');
  });

  test('walls and sealed places have their reasons', () => {
    expect([2, 3, 4].map((cell) => refusal(played(levelOf(['@.#.&'])), cell))).toEqual([
      'That is a wall',
      'That place is sealed off',
      'Something solid is in the way',
    ]);
  });
});

describe('hazards', () => {
  test('radiation triples the air of each step that touches it', () => {
    expect(played(levelOf(['@*.']), 2).state).toMatchObject({ tick: 20, used: 60 });
  });

  test('a route waits for a pulse only when that is cheaper than the dose', () => {
    const level = (period: number) => levelOf(['@.!.'], {}, { period });
    expect(played(level(6), 3).state).toMatchObject({ tick: 50, used: 50 });
    expect(played(level(24), 3).state).toMatchObject({ tick: 30, used: 70 });
  });

  test('nobody stops on a track', () => {
    const sim = played(
      levelOf(['#.#', '#.#', '@..', '#.#', '#.#'], {
        debris: [
          {
            track: [
              [1, 0],
              [1, 4],
            ],
          },
        ],
      }),
      8,
    );
    expect(refusal(sim, 7)).toBe('Nobody stops on a debris track');
    const { route } = sim.legs[0];
    expect(sim.turningPoint(route.at(-2)!.tick).cell).toBe(8);
  });
});

describe('crew', () => {
  test('the pod waits for crew on their way, and will not leave a sleeper', () => {
    const level = levelOf(['@K....', '=====P'], {}, { air: 99 });
    expect(played(level, 11).state.launched).toBe(false);
    const { state } = played(level, 1, 11);
    expect([state.launched, state.crew[0].status, state.crew[0].tick]).toEqual([
      true,
      'aboard',
      state.tick,
    ]);
  });

  test('they take the lit way, even through radiation, and the run is lost', () => {
    const level = levelOf(['@F*..', 'K###P', '.....'], { rooms: [room(1, 0, 3, 1)] }, { air: 99 });
    const fate = ({ rules, state }: Simulation) => forecastWalkers(rules, state)[0].fate;
    const slowed = levelOf(['@F*..', 'K###P', '..:..'], { rooms: [room(1, 0, 3, 1)] }, { air: 99 });
    expect([fate(played(slowed)), fate(played(slowed, 1)), fate(played(level, 1))]).toEqual([
      'dead',
      'aboard',
      'aboard',
    ]);
    expect(played(slowed, 5, 9).state).toMatchObject({
      launched: false,
      crew: [{ status: 'dead', cell: 2 }],
    });
  });

  test('a door waits for its doorway to clear, and then crew with no route stay where they are', () => {
    const level = (row: string) =>
      levelOf([row], { rooms: [room(0, 0, row.indexOf('D'), 1)] }, { air: 99 });
    expect(played(level('@FKD..P'), 2, 1, 'wait', 'wait').state.crew[0].status).toBe('aboard');
    expect(played(level('@FK..D.P'), 2, 1, 'wait', 'wait').state.crew[0]).toMatchObject({
      status: 'awake',
      cell: 3,
    });
  });
});
