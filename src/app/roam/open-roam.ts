import type { Hud } from '../../ui/hud/hud.ts';
import { messageOf } from '../../ui/text-format.ts';
import { eyebrowOf, type RoamOptions } from '../../ui/roam/roam-options.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { setProbe } from '../probe.ts';
import { createWorld, TooManyCrewError } from './create-world.ts';
import { probeRoam } from './probe.ts';
import { RoamScene } from './roam-scene.ts';

/**
 * One stay on a Free roam station, until `leaving` aborts. `fail` gets what went wrong, now or
 * later, and a charter that may do better.
 */
export async function openRoam(
  stage: Stage,
  hud: Hud,
  roamOptions: RoamOptions,
  leaving: AbortSignal,
  fail: (trouble: string, instead: RoamOptions) => void,
): Promise<void> {
  const onBroken = (reason: string): void =>
    fail(
      `Nobody can find their way, because the navigation worker cannot run: ${reason}`,
      roamOptions,
    );
  try {
    const [{ world, service }] = await Promise.all([
      createWorld(roamOptions, leaving, onBroken),
      stage.ready,
    ]);
    if (leaving.aborted) return;
    hud.namePage(world.station.plan.name);
    hud.showTitle(eyebrowOf(roamOptions), world.station.plan.name);
    setProbe(probeRoam(new RoamScene(stage, hud, world, service, leaving)));
    stage.resize();
  } catch (error) {
    if (leaving.aborted) return;
    fail(
      messageOf(error),
      error instanceof TooManyCrewError ? { ...roamOptions, crew: error.berths } : roamOptions,
    );
  }
}
