import { describe, expect, test } from 'vitest';
import { LevelRuns } from '../../../src/app/puzzle/level-runs.ts';
import { NO_EDIT } from '../../../src/station/map-edit.ts';
import { levelOf } from '../../support/levels.ts';

const LEVEL = levelOf(['@....P', '......'], {}, { air: 50 });
const PAINT = { ...NO_EDIT, tiles: new Map([[8, { terrain: 'wall' as const }]]) };

/** Each call of the result is a new visit to the level, over the same storage. */
function visits() {
  const slots = {};
  const storage = {
    load: (slot) => slots[slot] ?? [],
    save: (slot, turns) => (slots[slot] = turns),
  };
  return () => new LevelRuns(LEVEL, storage);
}

function play(runs: LevelRuns, ...moves: number[]) {
  for (const move of moves) {
    runs.open().order(move);
    runs.save();
  }
  return runs;
}

test('paint that is taken back spoils a run only if a move was made on it', () => {
  const visit = visits();
  const runs = play(visit(), 1);
  const sim = runs.open();
  const dearer = { ...NO_EDIT, costs: new Map([['plating' as const, 2]]) };
  const undos = [PAINT, dearer].map((edit) => sim.edit(edit, Infinity).undo);
  const edited = undos.map((undo) => (sim.edit(undo, Infinity), sim.isEdited));
  expect(edited).toEqual([true, false]);
  play(runs, 2);
  expect(visit().open().state.cell).toBe(2);

  const { undo } = sim.edit(PAINT, Infinity);
  play(runs, 3);
  sim.edit(undo, Infinity);
  expect(sim.isEdited).toBe(true);
});

describe('Restart', () => {
  test('is undone, however often it was pressed and after a reload', () => {
    const visit = visits();
    const first = play(visit(), 2, 4);
    first.restart();
    first.open();
    first.restart();
    const second = visit();
    expect(second.open().state.cell).toBe(0);
    expect(second.canUndoRestart).toBe(true);
    second.undoRestart();
    expect(second.open().state).toMatchObject({ cell: 4, used: 40 });
    expect(visit().open().state.cell).toBe(4);
    expect(visit().canUndoRestart).toBe(false);
  });

  test('is undone only once the moves made since are', () => {
    const runs = play(visits()(), 4);
    runs.restart();
    play(runs, 1);
    expect(runs.canUndoRestart).toBe(false);
    runs.open().undo();
    expect(runs.canUndoRestart).toBe(true);
  });

  test('gives back the console’s paint, in a custom level too', () => {
    const runs = new LevelRuns(LEVEL);
    runs.open().edit(PAINT, 0);
    runs.restart();
    expect(runs.open().station.terrainOn(8)).toBe('plating');
    runs.undoRestart();
    expect(runs.open().station.terrainOn(8)).toBe('wall');
    expect(runs.open().isEdited).toBe(true);
  });

  test('after a win leaves nothing to bring back', () => {
    const runs = play(visits()(), 2);
    runs.restart();
    play(runs, 5).finish();
    runs.restart();
    expect(runs.canUndoRestart).toBe(false);
  });
});

test('a win with edits leaves the saved run alone', () => {
  const visit = visits();
  const runs = play(visit(), 2);
  runs.open().edit(PAINT, Infinity);
  play(runs, 5).finish();
  expect(visit().open().state.cell).toBe(2);
});

test('only what storage does not hold is called unsaved', () => {
  const saved = play(visits()(), 2);
  expect(saved.unsavedWork).toBeUndefined();
  saved.open().edit(PAINT, Infinity);
  expect(saved.unsavedWork).toContain('Nav console');
  expect(new LevelRuns(LEVEL).unsavedWork).toBeUndefined();
  expect(play(new LevelRuns(LEVEL), 2).unsavedWork).toBe('your moves in this level');
});
