import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resized, withDeckAdded, withoutDeck } from '../../../src/tools/editor/draft/decks.ts';
import { Draft } from '../../../src/tools/editor/draft/draft.ts';
import { newLevel } from '../../../src/tools/editor/draft/new-level.ts';
import { painted } from '../../../src/tools/editor/draft/painting.ts';
import { review } from '../../../src/tools/editor/draft/solver-review.ts';
import { findSymbol } from '../../../src/tools/editor/draft/deck-maps.ts';
import { EditorBrush } from '../../../src/tools/editor/editor-brush.ts';
import { ToolState } from '../../../src/tools/editor/tool-state.ts';
import { parseUnchecked, type Level } from '../../../src/station/level-format.ts';
import { Station } from '../../../src/station/station.ts';
import { Drafts } from '../../../src/ui/saves/drafts.ts';
import { levelOf, levelText, room } from '../../support/levels.ts';
import { fixture } from '../../support/fixtures.ts';
import { storageOf } from '../../support/storage.ts';

function bench(level: Level) {
  const [draft, toolState] = [new Draft(level), new ToolState()];
  const warnings: string[] = [];
  const hand = new EditorBrush(
    draft,
    toolState,
    () => new Station(draft.level, () => {}),
    (words) => warnings.push(words),
  );
  const drag = (tool: Partial<ToolState>, ...points: [number, number][]) => {
    Object.assign(toolState, tool);
    for (const [x, y] of points) hand.stroke({ x, y }, { x, y });
    hand.lift();
    return draft.level.decks.map(({ map }) => map.join('/')).join(' | ');
  };
  return { draft, drag, warnings };
}

/** The level may have errors. */
const decksOf = (maps: string[][], fields = {}) =>
  parseUnchecked(levelText([], {}, { decks: maps.map((map) => ({ map })), ...fields }));

test.each([
  ['brush', '@###/...#/...#'],
  ['line', '@#../.##./..##'],
  ['rectangle', '@###/.###/.###'],
  ['fill', '@###/####/####'],
] as const)('%s paints its shape, as one step to undo', (shape, map) => {
  const { draft, drag } = bench(levelOf(['@...', '....', '....']));
  const before = draft.level;
  expect(drag({ shape }, [1, 0], [3, 0], [3, 9])).toBe(map);
  const after = draft.level;
  draft.travel(-1);
  expect([draft.level, draft.canUndo]).toEqual([before, false]);
  draft.travel(1);
  expect(draft.level).toBe(after);
});

test('the latest 200 changes can be undone, and a new one ends what could be redone', () => {
  const draft = new Draft(levelOf(['@']));
  for (let air = 1; air <= 205; air++) draft.commit((level) => ({ ...level, air }));
  while (draft.canUndo) draft.travel(-1);
  expect([draft.level.air, draft.canRedo]).toEqual([5, true]);
  draft.commit((level) => ({ ...level, air: 1 }));
  expect(draft.canRedo).toBe(false);
});

test('the start moves, a ladder has two ends or none, and sleepers keep their names', () => {
  const { draft, drag } = bench(levelOf(['@..K'], {}, { crew: ['Okafor'] }));
  expect(drag({ symbol: '@' }, [1, 0])).toBe('.@.K');
  expect(drag({ symbol: 'H' }, [2, 0])).toBe('.@HK |   H ');
  expect(drag({ symbol: '#' }, [2, 2])).toBe('.@.K |   # ');
  drag({ symbol: 'K' }, [0, 0]);
  expect(draft.level.crew).toEqual(['Adeyemi', 'Okafor']);
});

test.each([
  [{ left: -1 }, ['Bo', 'Cy']],
  [{ top: -1 }, ['Cy']],
  [{ right: -1 }, ['Al', 'Cy']],
  [{ bottom: -1 }, ['Al', 'Bo']],
  [{ left: 2, top: 1 }, ['Al', 'Bo', 'Cy']],
])('a cut takes the names of the sleepers that it takes: %o', (growth, names) => {
  const level = levelOf(['K@K', '.K.'], {}, { crew: ['Al', 'Bo', 'Cy'] });
  expect(resized(level, growth).crew).toEqual(names);
});

test('no run of edits gives a sleeper another’s name', () => {
  const [side, deck] = [fc.integer({ min: -1, max: 1 }), fc.nat(2)];
  const edit = fc.oneof(
    fc.record({ left: side, right: side, top: side, bottom: side }),
    fc.record({
      x: fc.nat(3),
      y: fc.nat(2),
      deck,
      symbol: fc.constantFrom(...'KK.H@PL'.split('')),
    }),
    fc.record({ removed: deck }),
  );
  const property = fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
    const maps = [
      ['K@.K', '.K..', '...K'],
      ['.K..', 'K...', '..K.'],
    ];
    let level = withDeckAdded(decksOf(maps, { crew: 'abcdefg'.split('') }));
    const crewOf = () =>
      findSymbol(level, 'K').map((spot, i) => ({ ...spot, name: level.crew[i] }));
    for (const it of edits) {
      let expected = crewOf();
      if ('left' in it) {
        const cut = resized(level, it);
        if (cut === level) continue;
        level = cut;
        expected = expected
          .map((one) => ({ ...one, x: one.x + it.left, y: one.y + it.top }))
          .filter(({ x, y }) => level.decks[0].map[y]?.[x]);
      } else if ('removed' in it) {
        if (level.decks.length === 1 || !level.decks[it.removed]) continue;
        level = withoutDeck(level, it.removed);
        expected = expected
          .filter((one) => one.deck !== it.removed)
          .map((one) => (one.deck > it.removed ? { ...one, deck: one.deck - 1 } : one));
      } else if (level.decks[it.deck]) {
        level = painted(level, it.deck, [it], it.symbol);
        expected = expected.filter(
          ({ x, y, deck }) => x !== it.x || y !== it.y || deck !== it.deck,
        );
      }
      expect(crewOf()).toEqual(expect.arrayContaining(expected));
      expect(new Set(level.crew).size).toBe(crewOf().length);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['K', 'sleeper'],
  ['@', 'start'],
  ['P', 'pod'],
  ['O', 'canister'],
  ['C', 'cell'],
  ['S', 'socket'],
  ['F', 'socket'],
  ['D', 'door'],
  ['L', 'lift'],
])('a ladder whose far end would erase %s is refused, and says why', (symbol, name) => {
  const { draft, drag, warnings } = bench(decksOf([['..'], [`.${symbol}`], ['..']]));
  expect(drag({ symbol: 'H' }, [1, 0])).toBe(`.. | .${symbol} | ..`);
  expect(drag({ symbol: 'H' }, [1, 4])).toBe(`.. | .${symbol} | ..`);
  expect(draft.canUndo).toBe(false);
  // A drag that only passes over it is not refused.
  expect(drag({ symbol: 'H' }, [1, 0], [0, 0])).toBe(`H. | H${symbol} | ..`);
  expect(warnings).toEqual(Array(2).fill(expect.stringContaining(`${name} at 1, 0 on deck 2`)));
});

test('a lift over a ladder takes its whole length, and a loose end waits to be mended', () => {
  const { drag } = bench(decksOf([['H.H'], ['H..'], ['H..']]));
  expect(drag({ symbol: 'L' }, [0, 2])).toBe('L.H | L.. | L..');
  expect(drag({ symbol: '#' }, [1, 0])).toBe('L#H | L.. | L..');
  expect(drag({ symbol: 'H' }, [2, 0])).toBe('L#H | L.H | L..');
});

test('each keystroke is stored, and a visit to a field is one step to undo', () => {
  const draft = new Draft(levelOf(['@']));
  const [field, before, stored] = [{}, draft.level, [] as string[]];
  draft.onStore = () => stored.push(draft.level.name);
  draft.type(field, (level) => level);
  for (const name of ['R', 'Re']) draft.type(field, (level) => ({ ...level, name }));
  expect(stored).toEqual(['R', 'Re']);
  draft.travel(-1);
  expect([draft.level, draft.canUndo]).toEqual([before, false]);
});

test('a room drawn in space is built, and it and a track move and are cut with the map', () => {
  const { draft, drag } = bench(levelOf(['@     ', '', '']));
  expect(drag({ tab: 'rooms' }, [2, 1], [4, 1])).toBe('@#####/ #...#/ #####');
  drag({ tab: 'debris' }, [2, 1], [4, 1]);
  expect(resized(draft.level, { left: 1, top: -1 }).decks[0]).toMatchObject({
    rooms: [{ x: 3, y: 0, width: 3 }],
    debris: [
      {
        track: [
          [3, 0],
          [5, 0],
        ],
      },
    ],
  });
  expect(resized(draft.level, { right: -2 }).decks[0]).toMatchObject({
    rooms: [{ width: 2 }],
    debris: [],
  });
});

test('a draft with errors is still a station, and each error has its tile', () => {
  const cells: unknown[] = [];
  const station = new Station(parseUnchecked(levelText(['.DSH?x'])), ({ cell }) =>
    cells.push(cell),
  );
  expect(cells).toEqual([5, undefined, 3, 2, 1]);
  expect(station.terrainOn(1)).toBe('door');
});

const crew = { crew: ['Okafor'] };

test.each([
  [newLevel(), 'Par 15', /25 air to spare/],
  [levelOf(['@.']), 'No pod', /roamed/],
  [levelOf(['@#P']), 'The pod is cut off', /No floor/],
  [levelOf(['@<P']), 'The pod is cut off', /fans blow against you/],
  [levelOf(['@SDP'], { rooms: [room(1, 0, 1, 1)] }), 'The pod is cut off', /Door needs power/],
  [levelOf(['@P#K'], {}, crew), 'Okafor is cut off', /No floor/],
  [levelOf(['@P>K'], {}, crew), 'Okafor is cut off', /No order/],
  [levelOf(['@P*K'], {}, crew), 'Okafor dies whatever is done', /hazard/],
  [levelOf(['@....P'], {}, { air: 2 }), 'Not enough air', /5 would do/],
  [levelOf(['@..O......P'], {}, { air: 2 }), 'Not enough air', /3 would do/],
])('the solver speaks as a designer would: %#', (level, title, words) => {
  expect(review(level)).toMatchObject({ title, words: expect.stringMatching(words) });
});

test('a draft of version 1 opens, and a newer one is never written over', () => {
  const text = fixture('draft-v1.json');
  const entries = { 'lost-astronaut-draft/old': text };
  const drafts = new Drafts(storageOf(entries));
  const [kept] = drafts.all();
  expect(kept.level.name).toBe('Half built');
  const newer = (entries['lost-astronaut-draft/old'] = text.replace(
    '"version": 1',
    '"version": 3',
  ));
  drafts.keep(newLevel(), kept);
  expect(drafts.store.keptAside()).toEqual([['lost-astronaut-draft/old', newer]]);
  expect(drafts.all()).toHaveLength(1);
});

test('two tabs on one draft keep both, and blocked storage keeps it for the page', () => {
  const drafts = new Drafts(storageOf({}));
  const ticket = drafts.keep(newLevel());
  expect(drafts.keep(levelOf(['@']), ticket).key).toBe(ticket.key);
  drafts.keep(levelOf(['@P']), ticket);
  expect(drafts.all()).toHaveLength(2);

  const blocked = new Drafts(() => {
    throw new Error('Blocked');
  });
  blocked.keep(newLevel());
  expect([blocked.all().length, blocked.store.hasRefused]).toEqual([1, true]);
});
