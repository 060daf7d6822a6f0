import { checkAnyAngle } from '../conformance/any-angle.ts';
import {
  exitForMissingData,
  isAnyAngle,
  readScenarios,
  scenarioFiles,
} from '../conformance/scenarios.ts';
import { benchEveryday } from './everyday.ts';
import { benchField } from './field.ts';
import { benchHierarchy } from './hierarchy.ts';
import { benchLiveField } from './live-field.ts';
import { UNIFORM_4, UNIFORM_8, WEIGHTED_4, WEIGHTED_8, type Settings } from './maps.ts';
import { benchMemory } from './memory.ts';
import { benchMesh } from './mesh.ts';
import {
  astarJs,
  easystar,
  l1,
  ngraphAStar,
  ngraphNba,
  pathfindingAStar,
  pathfindingJps,
} from './peers.ts';
import { peerComparison } from './against-peers.ts';
import { benchRepair } from './repair.ts';
import { benchScale } from './scale.ts';
import { benchUnreachable } from './unreachable.ts';

type Section = { title: string; run(settings: Settings): void };

// ngraph.path runs only where it is the fastest peer, because building its graphs takes longer than
// the timing itself.
export const SECTIONS: Record<string, Section> = {
  'weighted-8': peerComparison(
    WEIGHTED_8,
    [
      { algorithm: 'dijkstra', target: 10 },
      { algorithm: 'astar', target: 12 },
      { algorithm: 'auto', prepared: true, target: 120 },
    ],
    [ngraphNba, ngraphAStar, astarJs, easystar],
  ),
  'weighted-4': peerComparison(
    WEIGHTED_4,
    [{ algorithm: 'auto' }, { algorithm: 'auto', prepared: true, target: 20 }],
    [easystar, astarJs],
  ),
  'uniform-8': peerComparison(
    UNIFORM_8,
    [
      { algorithm: 'auto', target: 25 },
      {
        algorithm: 'auto',
        prepared: true,
        target: 100,
        mapTarget: { name: 'random512-10-0', target: 30 },
      },
    ],
    [pathfindingJps, pathfindingAStar, astarJs, easystar],
  ),
  'uniform-4': peerComparison(
    UNIFORM_4,
    [{ algorithm: 'auto' }, { algorithm: 'auto', prepared: true, target: 1.2 }],
    [l1],
  ),
  everyday: { title: 'Short trips on new maps', run: benchEveryday },
  'live-field': { title: 'Repairing a field', run: benchLiveField },
  field: { title: 'A whole field, and `prepare()`', run: benchField },
  repair: { title: 'Repairing a route', run: benchRepair },
  hierarchy: { title: 'Hierarchical search with edits', run: benchHierarchy },
  'any-angle': { title: 'Lines at any angle', run: benchAnyAngle },
  mesh: { title: 'The navigation mesh against a smoothed route', run: benchMesh },
  unreachable: { title: 'An unreachable goal', run: benchUnreachable },
  memory: { title: 'Memory', run: benchMemory },
  scale: { title: 'Growth with the map', run: benchScale },
};

function benchAnyAngle({ folder }: Settings) {
  const files = scenarioFiles(folder).filter(isAnyAngle);
  if (files.length === 0) exitForMissingData('anyangle/*.scen', folder);
  checkAnyAngle(files.map((file) => readScenarios(file, folder)));
}
