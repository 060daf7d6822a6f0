import { ALL_DIRECTIONS, STRAIGHTS } from './directions.ts';

// Equally cheap routes come in families that differ only in the order of their steps. A search need
// follow just one of each: the one that takes its diagonals first, or on a 4-way grid, its steps across.

/** The open neighbours differ in cost. Only those next to the parent are pruned, since the parent reaches them more cheaply. */
export const MIXED_COST = 1;
/** Every open neighbour costs the same as the cell, so a straight run turns only just past a wall. */
export const UNIFORM_COST = 2;
/** Any ground of a 4-way grid. In place of diagonal moves, a cell lists its corners that are no dearer. */
export const FOUR_WAY = 3;
/** Near a link, an edge or a one-way cell, the parent may lack the steps that pruning counts on, so none is pruned. */
export const UNPRUNED = 4;

/** The directions worth taking from a cell, at `kind << 11 | direction of arrival << 8 | its moves`. */
export const ONWARD_MOVES = /* @__PURE__ */ Uint8Array.from({ length: 5 << 11 }, (_, index) => {
  const moves = index & 0xff;
  const kind = index >> 11;
  return kind === UNPRUNED
    ? ALL_DIRECTIONS
    : moves & usefulDirections(kind, (index >> 8) & 7, moves);
});

/** The directions worth taking on even ground. */
export function movesAtUniformCost(arrival: number, moves: number): number {
  return ONWARD_MOVES[(UNIFORM_COST << 11) | (arrival << 8) | moves];
}

/** Whether a walker going straight on even ground has a reason to turn at a cell with these moves. */
export function forcesTurn(direction: number, moves: number): boolean {
  return (movesAtUniformCost(direction, moves) & ~(1 << direction)) !== 0;
}

function usefulDirections(kind: number, arrival: number, moves: number): number {
  const ahead = 1 << arrival;
  const isStraight = arrival < 4;
  if (kind === UNIFORM_COST) {
    return (
      ahead | (isStraight ? forcedTurns(arrival, moves) : straight(arrival) | straight(arrival + 1))
    );
  }
  if (kind === FOUR_WAY) {
    // A run up or down turns only where the corner behind is dearer, and so no better way round.
    if (arrival % 2 === 1) return ahead | (forcedTurns(arrival, moves) & STRAIGHTS);
    return STRAIGHTS & ~straight(arrival + 2);
  }
  return isStraight
    ? ~(straight(arrival + 2) | diagonal(arrival + 1) | diagonal(arrival + 2))
    : ~(diagonal(arrival + 2) | straight(arrival + 2) | straight(arrival + 3));
}

/** A side is forced when it is open and the cell behind it is not, so no diagonal got there sooner. */
function forcedTurns(ahead: number, moves: number): number {
  const right = moves & straight(ahead + 1) && !(moves & diagonal(ahead + 1));
  const left = moves & straight(ahead + 3) && !(moves & diagonal(ahead + 2));
  return (
    (right ? straight(ahead + 1) | diagonal(ahead) : 0) |
    (left ? straight(ahead + 3) | diagonal(ahead + 3) : 0)
  );
}

/** As a set, the direction so many quarter turns from east. */
function straight(quarterTurns: number): number {
  return 1 << (quarterTurns & 3);
}

/** As a set, the diagonal that follows it clockwise. */
function diagonal(quarterTurns: number): number {
  return straight(quarterTurns) << 4;
}
