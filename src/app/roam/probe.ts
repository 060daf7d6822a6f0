import type { Metrics } from '../../navigation/metrics.ts';
import { TICKS_PER_SECOND } from '../../sim/roam/clock.ts';
import type { DistressCalls } from '../../sim/roam/distress-calls.ts';
import { evacuationCountOf } from '../../ui/roam/status-card.ts';
import { placeOf, type DeckPoint } from '../../view/roam/shown-deck.ts';
import { routeOf, type Probe, type Snapshot } from '../probe.ts';
import type { RoamScene } from './roam-scene.ts';
import { planOf } from './route-preview.ts';

/** Times are in seconds. */
interface RoamSnapshot extends Snapshot {
  time: number;
  size: number;
  decks: number;
  shownDeck: number;
  crew: (DeckPoint & { status: string; stuck: boolean })[];
  bulkheads: (DeckPoint & { sealed: boolean; shut: boolean })[];
  distress: DistressCalls['tally'] & { call: (DeckPoint & { left: number }) | null };
  alarm: { time: number; aboard: number; cutOff: number; complete: boolean } | null;
  metrics: Metrics;
}

/**
 * Free roam's `window.lostAstronaut`. `tileToScreen` needs no deck, since all decks are drawn in
 * the same place.
 */
export function probeRoam(roam: RoamScene): Probe {
  const { grid, motion, stage } = roam;
  return {
    tileToScreen: (x, y) => stage.viewport.toPage({ x: x + 0.5, y: y + 0.5 }),
    costAt: (x, y, deck = motion.body.deck) => grid.costAt(grid.id(x, y, deck)),
    snapshot: () => snapshotOf(roam),
  };
}

function snapshotOf(roam: RoamScene): RoamSnapshot {
  const { grid, view, preview, service, motion, station, world } = roam;
  const { alarm, astronaut, distress, tick } = world;
  const { call } = distress;
  const plain = ({ x, y, deck }: DeckPoint): DeckPoint => ({ x, y, deck });
  const cells = motion.course?.cells;
  const underWay = cells && planOf(world, cells.at(-1)!, cells, astronaut.stuckSince === undefined);
  return {
    level: 'roam',
    astronaut: plain(motion.body),
    moving: motion.moving,
    status: 'playing',
    route: routeOf(grid, preview?.plan ?? underWay),
    time: tick / TICKS_PER_SECOND,
    size: station.width,
    decks: station.decks,
    shownDeck: roam.deck.index,
    crew: world.crewBehaviour.members.map(({ activity, walker }, i) => ({
      ...plain(view.worldView.crowd.bodies[i]),
      status: activity,
      stuck: walker.stuckSince !== undefined,
    })),
    bulkheads: world.bulkheads.all.flatMap((bulkhead) => {
      const cell = world.bulkheads.cellsOf(bulkhead).at(0);
      if (cell === undefined) return [];
      return { ...placeOf(station, cell), sealed: bulkhead.isSealed, shut: bulkhead.isShut };
    }),
    distress: {
      ...distress.tally,
      call: call
        ? {
            ...placeOf(station, call.hand.walker.next),
            left: (call.deadline - tick) / TICKS_PER_SECOND,
          }
        : null,
    },
    alarm: alarm
      ? {
          time: ((alarm.ended ?? tick) - alarm.began) / TICKS_PER_SECOND,
          ...evacuationCountOf(world),
          complete: alarm.ended !== undefined,
        }
      : null,
    metrics: service.metrics,
  };
}
