// Lockdown's rules, written plainly on a map's characters. It shares no code with the game.
const COSTS: Record<string, number> = {
  '#': Infinity,
  x: Infinity,
  '=': 0.5,
  ':': 3,
  '%': 5,
  p: 5,
};

// prettier-ignore
const DIRECTIONS = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/** How a launch ends, with `x` for a crate and `p` for a plate. Undefined if someone has no route. */
export function launch(tiles: string[], width: number, pace: number) {
  const costOf = (cell: number) => COSTS[tiles[cell]] ?? 1;
  const steps = tiles.map((_, from) =>
    DIRECTIONS.flatMap(([dx, dy]) => {
      const [x, to] = [(from % width) + dx, from + dy * width + dx];
      if (x < 0 || x >= width || to < 0 || to >= tiles.length) return [];
      const touched = [from, to, from + dx, to - dx];
      if (touched.some((cell) => costOf(cell) === Infinity)) return [];
      if (dx && dy && touched.some((cell) => tiles[cell] === '*')) return [];
      return [{ to, ticks: Math.round(10 * costOf(to) * Math.hypot(dx, dy)) }];
    }),
  );
  const toPod = tiles.map((tile) => (tile === 'P' ? 0 : Infinity));
  for (let changed = true; changed;) {
    changed = false;
    steps.forEach((each, from) => {
      for (const { to, ticks } of each) {
        if (toPod[to] + ticks >= toPod[from]) continue;
        toPod[from] = toPod[to] + ticks;
        changed = true;
      }
    });
  }
  const routeFrom = (cell: number): number[] => {
    const step = steps[cell].find(({ to, ticks }) => toPod[to] + ticks === toPod[cell]);
    return step ? [cell, ...routeFrom(step.to)] : [cell];
  };
  const janitor = tiles.indexOf('J');
  const crew = [...tiles.keys()].filter((cell) => tiles[cell] === 'K');
  if ([janitor, ...crew].some((cell) => toPod[cell] === Infinity)) return undefined;
  const arrival = Math.round(pace * toPod[janitor]);
  const scrubbedAt = new Map(
    routeFrom(janitor).map((cell) => [cell, arrival - Math.round(pace * toPod[cell])]),
  );
  const survives = (start: number) =>
    routeFrom(start).every(
      (cell, i, route) =>
        tiles[cell] !== '*' ||
        (scrubbedAt.get(cell) ?? Infinity) <= toPod[start] - toPod[route[i - 1]],
    );
  const lead = arrival - Math.max(...crew.map((cell) => toPod[cell]));
  const needsScrub = crew.some((start) => routeFrom(start).some((cell) => tiles[cell] === '*'));
  return { lead, isWon: lead > 0 && crew.every(survives), needsScrub };
}

/** The best win over every layout, or undefined if there is none. */
export function bestLaunch(
  tiles: string[],
  width: number,
  pace: number,
  crates: number,
  plates: number,
  from = 0,
) {
  const now = launch(tiles, width, pace);
  let best = now?.isWon ? now : undefined;
  for (let cell = from; now && cell < tiles.length; cell++) {
    if (tiles[cell] !== '.') continue;
    const others = [
      crates > 0 && bestLaunch(tiles.with(cell, 'x'), width, pace, crates - 1, plates, cell + 1),
      plates > 0 && bestLaunch(tiles.with(cell, 'p'), width, pace, crates, plates - 1, cell + 1),
    ];
    for (const other of others) if (other && other.lead > (best?.lead ?? 0)) best = other;
  }
  return best;
}
