import { describe, expect, test } from 'vitest';
import { LevelSoundEvents } from '../../../src/app/sound/level-sound-events.ts';
import { cuesOfCommand, RoamSoundEvents } from '../../../src/app/sound/roam-sound-events.ts';
import { TICKS_PER_SECOND } from '../../../src/sim/roam/clock.ts';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { solve } from '../../../src/sim/puzzle/solver/solver.ts';
import type { Move } from '../../../src/sim/puzzle/state.ts';
import { CHAPTERS } from '../../../src/station/campaign.ts';
import type { Level } from '../../../src/station/level-format.ts';
import { generateRoamStation } from '../../../src/station/generate/roam/generate-station.ts';
import { CHAPTER_THEMES, ROAM_THEME } from '../../../src/view/sound/music-themes.ts';
import { Roam } from '../../soak/roam.ts';
import { levelOf, room, shippedLevel } from '../../support/levels.ts';

/** Plays moves back a fraction of a tick at a time, and gives each run of a cue once. */
function listenTo(level: Level) {
  const sim = new Simulation(level);
  const ear = new LevelSoundEvents(sim, 0);
  const tensions: number[] = [];
  const play = (move: Move) => {
    let clock = sim.state.tick;
    sim.order(move);
    const heard: string[] = [];
    let before: string[] = [];
    do {
      clock = Math.min(clock + 0.7, sim.state.tick);
      const cues = ear.listen(clock);
      heard.push(...cues.filter((cue) => !before.includes(cue)));
      before = cues;
      tensions.push(ear.feeling.tension);
    } while (clock < sim.state.tick);
    return heard;
  };
  return { sim, ear, play, tensions };
}

const [CANISTER, CELL, SOCKET, SLEEPER, POD] = [1, 2, 4, 7, 9];
const CORRIDOR = levelOf(['@OC.SD.K.P'], { rooms: [room(4, 0, 1, 1)] }, { air: 50 });

describe('a level', () => {
  test('each deed is heard once, on arrival', () => {
    const { play } = listenTo(CORRIDOR);
    expect(
      [CANISTER, CELL, SOCKET, SOCKET, SOCKET, SLEEPER, 'wait' as const, POD].map(play),
    ).toEqual([
      ['thruster', 'canister'],
      ['thruster', 'take'],
      ['thruster', 'socket', 'powerOn', 'door'],
      ['take', 'powerOff', 'door'],
      ['socket', 'powerOn', 'door'],
      ['thruster', 'woken'],
      ['aboard'],
      ['thruster', 'launch'],
    ]);
  });

  test('each ground has its own sound, and a fan in the dark has none', () => {
    const level = (rooms: object[]) => levelOf(['@.==::%%>>'], { rooms });
    const grounds = ['thruster', 'tube', 'magnet', 'wreckage'];
    expect(listenTo(level([])).play(9)).toEqual([...grounds, 'fan']);
    const dark = { ...room(8, 0, 2, 1), dark: true };
    expect(listenTo(level([dark])).play(9)).toEqual([...grounds, 'thruster']);
  });

  test.each([
    ['H', 'ladder'],
    ['L', 'lift'],
  ])('a ride in %s is a %s', (shaft, cue) => {
    const decks = [{ map: [`@${shaft}F`], rooms: [room(0, 0, 3, 1)] }, { map: [`.${shaft}.`] }];
    const { sim, play } = listenTo(levelOf([], {}, { decks }));
    expect(play(sim.station.shafts[0].bottom)).toEqual(['thruster', cue]);
  });

  test('radiation is heard only while it is hot', () => {
    const crossing = (pulse: string) =>
      listenTo(levelOf([`@${pulse}`], {}, { air: 50, period: 20 })).play(1);
    expect(crossing('!')).toContain('radiation');
    expect(crossing('?')).toEqual(['thruster']);
  });

  test('a loss is heard once, and dulls the score', () => {
    const short = listenTo(levelOf(['@......P'], {}, { air: 3 }));
    expect(short.play(7).filter((cue) => cue !== 'thruster')).toEqual(['outOfAir']);
    const exposed = listenTo(levelOf(['@K*P'], {}, { air: 50 }));
    exposed.play(1);
    expect(exposed.play('wait')).toEqual(['crewLost']);
    for (const { ear } of [short, exposed]) expect(ear.feeling.ending).toBe('lost');
  });

  test('neither an undo nor a resumed run is heard as a deed', () => {
    const { sim, ear, play } = listenTo(CORRIDOR);
    [CELL, SOCKET, SOCKET].forEach(play);
    expect(new LevelSoundEvents(sim, sim.state.tick).listen(sim.state.tick)).toEqual([]);
    while (sim.undo()) {
      ear.jumpTo(sim.state.tick);
      expect(ear.listen(sim.state.tick)).toEqual([]);
    }
  });

  test('a skipped move plays its first three cues and no more', () => {
    const level = levelOf(['@C*=SD.'], { rooms: [room(4, 0, 1, 1)] }, { air: 50 });
    const { sim, ear, play } = listenTo(level);
    play(1);
    sim.order(4);
    expect(ear.listen(sim.state.tick)).toEqual(['socket', 'powerOn', 'door']);
  });

  test('tension rises as air runs low, falls with a canister and resolves on launch', () => {
    const level = levelOf(['@........OP'], {}, { air: 10, canisterAir: 10 });
    const { ear, play } = listenTo(level);
    const tensions = [5, 7, 8, 9].map((move) => (play(move), ear.feeling.tension));
    expect(tensions).toEqual([0, expect.closeTo(1 / 3), expect.closeTo(5 / 9), 0]);
    play(10);
    expect(ear.feeling).toEqual({ tension: 0, ending: 'won' });
  });

  test('with no air limit there is no tension', () => {
    const { play, tensions } = listenTo(levelOf(['@....']));
    play(4);
    expect(new Set(tensions)).toEqual(new Set([0]));
  });

  test.each(['one-light', 'crossfire', 'moth'])('par on %s is mostly calm, with a rise', (id) => {
    const { sim, play, tensions } = listenTo(shippedLevel(id));
    const verdict = solve(sim.rules);
    if (verdict.outcome === 'won') verdict.moves.forEach(play);
    expect(Math.max(...tensions)).toBeGreaterThan(0.3);
    expect(tensions.filter((each) => each > 0.1).length).toBeLessThan(tensions.length / 2);
  });
});

test('Free roam sounds its calls and its evacuation', async () => {
  const roam = new Roam(
    generateRoamStation('1', 32, () => {}),
    '1',
    6,
  );
  const { world } = roam;
  const ear = new RoamSoundEvents(world);
  const heard: string[] = [];
  const until = async (cue: string) => {
    while (!heard.includes(cue) && world.tick < 600 * TICKS_PER_SECOND)
      await roam.run(1, () => heard.push(...ear.listen()));
  };
  await until('missed');
  expect(heard.splice(0)).toEqual(['call', 'missed']);
  await until('call');
  roam.send({ type: 'go', goal: world.distress.call!.hand.walker.next });
  await until('answered');
  expect(heard).toEqual(expect.arrayContaining(['thruster', 'answered']));
  roam.send({ type: 'alarm', isOn: true });
  expect(ear.feeling.tension).toBeGreaterThan(0.5);
  await until('aboard');
  expect(ear.feeling.ending).toBe('won');
  expect(roam.log.flatMap(({ command }) => cuesOfCommand(command))).toEqual(['go', 'alarm']);
});

test('each chapter has a theme, and every theme shares a key with the cues', () => {
  expect(CHAPTER_THEMES).toHaveLength(CHAPTERS.length);
  const MAJOR = [0, 2, 4, 5, 7, 9, 11];
  const CUE_NOTES = [2, 5, 7, 9, 0];
  for (const { chords } of [...CHAPTER_THEMES, ROAM_THEME]) {
    const notes = [...chords.flat(), ...CUE_NOTES];
    const holdsThem = (tonic: number) =>
      notes.every((note) => MAJOR.includes((note + 12 - tonic) % 12));
    expect([...Array(12).keys()].some(holdsThem)).toBe(true);
  }
});
