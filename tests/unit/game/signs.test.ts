import { expect, test } from 'vitest';
import { CAMPAIGN } from '../../../src/station/campaign.ts';
import { roomHolds } from '../../../src/station/room.ts';
import { Station } from '../../../src/station/station.ts';
import { signsOf } from '../../../src/view/art/ground/signs/sign-placement.ts';
import { fitAreaOf } from '../../../src/view/camera/fit-to-screen.ts';
import { shippedLevel } from '../../support/levels.ts';

test.each(CAMPAIGN)(
  'each room of $id is named, either way up, where no route can run',
  ({ id }) => {
    const station = new Station(shippedLevel(id));
    const grid = station.gridFor(station.wiring.sockets);
    for (const isTurned of [false, true]) {
      const signs = signsOf(station, isTurned);
      expect(signs.map(({ room }) => room)).toEqual(station.rooms);
      const underLetters = signs.flatMap(({ middle: { x, y }, width }) =>
        [-0.49, -0.25, 0, 0.25, 0.49].flatMap(
          (share) =>
            (isTurned
              ? station.cellAt(x, y + share * width)
              : station.cellAt(x + share * width, y)) ?? [],
        ),
      );
      expect(underLetters.filter((cell) => grid.costAt(cell) < Infinity)).toEqual([]);
    }
  },
);

test.each(CAMPAIGN)('each sign of $id points at its own room, either way up', ({ id }) => {
  const station = new Station(shippedLevel(id));
  for (const isTurned of [false, true]) {
    const astray = signsOf(station, isTurned).filter(({ room, middle: { x, y }, faces, tab }) => {
      const [atX, atY] = isTurned ? [x - faces, y + tab] : [x + tab, y + faces];
      const isInside = roomHolds(room, Math.floor(atX), Math.floor(atY));
      return !isInside || ['wall', 'space'].includes(station.terrainAt(atX, atY));
    });
    expect(astray.map(({ room }) => room.name)).toEqual([]);
  }
});

test.each(CAMPAIGN)('no sign of $id reaches past what a small screen shows', ({ id }) => {
  const station = new Station(shippedLevel(id));
  const { left, top, right, bottom } = fitAreaOf(station).essential!;
  for (const isTurned of [false, true]) {
    const cut = signsOf(station, isTurned).filter(({ middle: { x, y }, width }) => {
      const [along, first, last] = isTurned ? [y, top, bottom] : [x, left, right];
      return along - width / 2 < first || along + width / 2 > last;
    });
    expect(cut.map(({ room }) => room.name)).toEqual([]);
  }
});
