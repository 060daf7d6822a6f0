import type { Hud } from '../../ui/hud/hud.ts';
import { messageOf } from '../../ui/menus/words.ts';
import { eyebrowOf, type Charter } from '../../ui/roam/charter.ts';
import type { Stage } from '../../view/stage.ts';
import { setProbe } from '../probe.ts';
import { launch, Overbooked } from './launch.ts';
import { probeRoam } from './probe.ts';
import { Roam } from './roam.ts';

/**
 * One stay on a Free roam station, until `leaving` aborts. `fail` gets what went wrong, now or
 * later, and a charter that may do better.
 */
export async function explore(
  stage: Stage,
  hud: Hud,
  charter: Charter,
  leaving: AbortSignal,
  fail: (trouble: string, instead: Charter) => void,
): Promise<void> {
  const onBroken = (reason: string): void =>
    fail(`Nobody can find their way, because the navigation worker cannot run: ${reason}`, charter);
  try {
    const [{ world, service }] = await Promise.all([
      launch(charter, leaving, onBroken),
      stage.ready,
    ]);
    if (leaving.aborted) return;
    hud.namePage(world.station.plan.name);
    hud.showTitle(eyebrowOf(charter), world.station.plan.name);
    setProbe(probeRoam(new Roam(stage, hud, world, service, leaving)));
    stage.resize();
  } catch (error) {
    if (leaving.aborted) return;
    fail(
      messageOf(error),
      error instanceof Overbooked ? { ...charter, crew: error.berths } : charter,
    );
  }
}
