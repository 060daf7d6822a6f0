import { expect, test } from 'vitest';
import { resized } from '../../../src/overlay/editor/draft/decks.ts';
import { Draft } from '../../../src/overlay/editor/draft/draft.ts';
import { newLevel } from '../../../src/overlay/editor/draft/new-level.ts';
import { review } from '../../../src/overlay/editor/draft/review.ts';
import { Hand } from '../../../src/overlay/editor/hand.ts';
import { Kit } from '../../../src/overlay/editor/kit.ts';
import { parseUnchecked, type Level } from '../../../src/station/level.ts';
import { Station } from '../../../src/station/station.ts';
import { Drafts } from '../../../src/ui/saves/drafts.ts';
import { levelOf, levelText, room } from '../../support/levels.ts';
import { fixture } from '../../support/fixtures.ts';
import { storageOf } from '../../support/storage.ts';

function bench(level: Level) {
  const [draft, kit] = [new Draft(level), new Kit()];
  const hand = new Hand(draft, kit, () => new Station(draft.level, () => {}));
  const drag = (tool: Partial<Kit>, ...points: [number, number][]) => {
    Object.assign(kit, tool);
    for (const [x, y] of points) hand.stroke({ x, y }, { x, y });
    hand.lift();
    return draft.level.decks.map(({ map }) => map.join('/')).join(' | ');
  };
  return { draft, drag };
}

test.each([
  ['brush', '@###/...#/...#'],
  ['line', '@#../.##./..##'],
  ['rectangle', '@###/.###/.###'],
  ['fill', '@###/####/####'],
] as const)('%s paints its shape, as one step to undo', (shape, painted) => {
  const { draft, drag } = bench(levelOf(['@...', '....', '....']));
  const before = draft.level;
  expect(drag({ shape }, [1, 0], [3, 0], [3, 9])).toBe(painted);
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

test('a draft with faults is still a station, and each fault has its tile', () => {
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
    '"version": 2',
  ));
  drafts.keep(newLevel(), kept);
  expect(drafts.shelf.keptAside()).toEqual([['lost-astronaut-draft/old', newer]]);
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
  expect([blocked.all().length, blocked.shelf.hasRefused]).toEqual([1, true]);
});
