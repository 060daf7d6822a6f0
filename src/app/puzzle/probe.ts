import { TICKS_PER_COST } from '../../station/ticks.ts';
import { isLost } from '../../sim/puzzle/state.ts';
import { onDeck, routeOf, type Probe, type Snapshot } from '../probe.ts';
import type { PuzzleScene } from './puzzle-scene.ts';

interface LevelSnapshot extends Snapshot {
  air: number;
  used: number;
  carrying: boolean;
  janitor: ReturnType<typeof onDeck> | null;
}

export function probeLevel(scene: PuzzleScene): Probe {
  const { flightTween, sim, stage } = scene;
  const { station } = sim;
  const deckNow = (): number => onDeck(station, flightTween.pose).deck;
  return {
    tileToScreen: (x, y, deck = deckNow()) =>
      stage.viewport.toPage({ x: x + 0.5, y: deck * station.deckHeight + y + 0.5 }),
    costAt: (x, y, deck = deckNow()) => {
      const grid = station.gridFor(sim.momentAt(flightTween.pose.clock).power);
      return grid.costAt(grid.id(x, y, deck));
    },
    snapshot: () => snapshotOf(scene),
  };
}

function snapshotOf({ flightTween, previews, sim }: PuzzleScene): LevelSnapshot {
  const { station } = sim;
  const { pose, moving } = flightTween;
  const now = sim.momentAt(pose.clock);
  const { plan, outcome } = previews.current ?? {};
  const ending = sim.state.launched ? 'won' : isLost(sim.state) ? 'lost' : 'playing';
  return {
    level: station.level.id,
    astronaut: onDeck(station, pose),
    moving,
    status: moving ? 'playing' : ending,
    air: now.air / TICKS_PER_COST,
    used: now.used / TICKS_PER_COST,
    carrying: now.carrying !== undefined,
    crew: now.crew.map((figure) => ({ ...onDeck(station, figure), status: figure.status })),
    janitor: now.janitor ? onDeck(station, now.janitor) : null,
    route: routeOf(station.gridFor(now.power), plan, outcome?.air),
  };
}
