import { placedPieces, type PlacedPiece } from '../../sim/lockdown/layout.ts';
import type { Point } from '../../pathfinding/index.ts';
import { PLATE_COST } from '../../station/terrain.ts';
import { TICKS_PER_COST } from '../../station/ticks.ts';
import { raceMoment } from '../../view/lockdown/race-moment.ts';
import { onDeck, type Probe, type Snapshot } from '../probe.ts';
import type { BoardScene } from './board-scene.ts';

interface BoardSnapshot extends Snapshot {
  layout: PlacedPiece[];
  /** Of the pieces that are down, and of the move that is previewed. */
  lead: number;
  previewedLead: number | null;
  janitor: Required<Point>;
}

export function probeBoard(scene: BoardScene): Probe {
  const { play, stage } = scene;
  return {
    tileToScreen: (x, y) => stage.viewport.toPage({ x: x + 0.5, y: y + 0.5 }),
    costAt(x, y): number {
      const { station } = play;
      const grid = station.gridFor(station.stock & station.powerBits);
      const kind = play.pieceOn(grid.id(x, y))?.kind;
      return kind ? { crate: Infinity, plate: PLATE_COST }[kind] : grid.costAt(grid.id(x, y));
    },
    snapshot: () => snapshotOf(scene),
  };
}

function snapshotOf({ input, play, playback }: BoardScene): BoardSnapshot {
  const { race, station } = play;
  const now = raceMoment(station, race, playback?.clock ?? 0);
  const previewed = input.proposal?.race;
  return {
    level: station.level.id,
    astronaut: onDeck(station, station.centreOf(station.pod!)),
    moving: playback !== undefined && !playback.isOver,
    status: playback?.isDecided ? (race.isWon ? 'won' : 'lost') : 'playing',
    crew: now.crew.map((figure) => ({ ...onDeck(station, figure), status: figure.status })),
    janitor: onDeck(station, now.janitor!),
    route: null,
    layout: placedPieces(race.layout, station.width),
    lead: race.lead / TICKS_PER_COST,
    previewedLead: previewed ? previewed.lead / TICKS_PER_COST : null,
  };
}
