import type { Station } from '../../station/station.ts';

/** A door or one end of a lift, and the cells of the sockets that are wired to it. */
interface WiringConnection {
  readonly cell: number;
  readonly sockets: readonly number[];
}

/**
 * The wiring to highlight for a cell: everything that a socket powers, or every socket that powers
 * a door or a lift.
 */
export function connectionsOf(station: Station, pointedAt: number): WiringConnection[] {
  const { fixtures, shafts, wiring } = station;
  const leadTo = (cell: number, bits: number): WiringConnection => ({
    cell,
    sockets: fixtures.filter(({ bit }) => bit & bits).map((socket) => socket.cell),
  });
  const machines = [
    ...[...wiring.doors]
      .filter(([cell]) => station.terrainOn(cell) === 'door')
      .map(([cell, bits]) => [leadTo(cell, bits)]),
    ...shafts
      .filter(({ kind }) => kind === 'lift')
      .map(({ top, bottom }) => [top, bottom].map((end) => leadTo(end, wiring.socketsAt(end)))),
  ];
  return machines.flatMap((ends) => {
    if (ends.some(({ cell }) => cell === pointedAt)) return ends;
    if (!ends.some(({ sockets }) => sockets.includes(pointedAt))) return [];
    return ends.map(({ cell, sockets }) => ({
      cell,
      sockets: sockets.filter((socket) => socket === pointedAt),
    }));
  });
}
