// On uniform ground, one of each family of equally cheap routes takes its diagonals first. Following
// only those, a walker who is going straight turns nowhere but just past the corner of a wall.

/** The directions worth taking from a cell, by the direction of arrival and then the cell's moves. */
export const ONWARD = Uint8Array.from({ length: 8 * 256 }, (_, index) => {
  const arrival = index >> 8;
  const moves = index & 0xff;
  const parts = arrival < 4 ? forcedTurns(arrival, moves) : bit(arrival) | bit(arrival + 1);
  return moves & ((1 << arrival) | parts);
});

/** Whether a walker going straight has a reason to turn at a cell with these moves. */
export function forcesTurn(direction: number, moves: number): boolean {
  return (ONWARD[(direction << 8) | moves] & ~(1 << direction)) !== 0;
}

/** A side is forced when it is open and the cell behind it is not, so no diagonal got there sooner. */
function forcedTurns(ahead: number, moves: number): number {
  const right = moves & bit(ahead + 1) && !(moves & (bit(ahead + 1) << 4));
  const left = moves & bit(ahead + 3) && !(moves & (bit(ahead + 2) << 4));
  return (right ? bit(ahead + 1) | (bit(ahead) << 4) : 0) | (left ? bit(ahead + 3) * 0x11 : 0);
}

/** The straight direction after so many quarter turns from east. Shifted by 4, the diagonal after it. */
function bit(quarterTurns: number): number {
  return 1 << (quarterTurns & 3);
}
