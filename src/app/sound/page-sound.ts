import { byId } from '../../ui/dom.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { MuteButton } from '../../ui/menus/mute-button.ts';
import type { Saves } from '../../ui/saves/saves.ts';
import type { Cue } from '../../view/sound/sound-effects.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { sound } from './sound.ts';

/** Browsers differ on which of these may start sound. Safari on a phone wants the end of a touch. */
const INPUTS = ['pointerup', 'touchend', 'keydown', 'click'];

/** Starts sound on the first input, keeps it to the settings, and plays what every mode shares. */
export function wireSound(saves: Saves, hud: Hud, stage: Stage): void {
  const mute = new MuteButton(saves);
  let hasActed = false;
  const follow = (): void => {
    if (hasActed) sound.follow(saves.settings);
  };
  // Every input, and not just the first, because a phone call suspends the context too.
  const act = (): void => {
    hasActed = true;
    follow();
  };
  for (const input of INPUTS) addEventListener(input, act, { capture: true });
  document.addEventListener('visibilitychange', follow);
  saves.onSettings = (): void => {
    mute.refresh();
    follow();
  };
  addEventListener('storage', () => saves.rereadSettings());
  hud.onWarn = (): void => sound.play('refusal');
  soundControls();
  soundPainting(stage);
}

/** A control or a key ticks, unless what it did had a cue of its own. */
function soundControls(): void {
  const afterwards = (tick: () => Cue | undefined): void => {
    const { asked } = sound;
    setTimeout(() => {
      const cue = tick();
      if (cue && sound.asked === asked) sound.play(cue);
    });
  };
  const click = ({ target }: Event): void => {
    if (target instanceof Element && target.closest('button, a, summary'))
      afterwards(() => 'button');
  };
  // A key that the game has a use for has its default prevented.
  const press = (event: KeyboardEvent): void => {
    afterwards(() => {
      if (!event.defaultPrevented) return undefined;
      return event.key.startsWith('Arrow') ? 'cursor' : 'button';
    });
  };
  addEventListener('click', click, { capture: true });
  addEventListener('keydown', press, { capture: true });
  // A slider's tick tells its new volume.
  addEventListener('change', () => afterwards(() => 'button'), { capture: true });
}

/** One dab for each tile that a brush comes to, in the Nav console and the editor alike. */
function soundPainting({ pointer, viewport }: Stage): void {
  let last: string | undefined;
  const dab = ({ clientX, clientY }: PointerEvent): void => {
    const { x, y } = viewport.toTiles({ x: clientX, y: clientY });
    const tile = pointer.brush && pointer.isDown ? [x, y].map(Math.floor).join() : undefined;
    if (tile && tile !== last) sound.play('paint');
    last = tile;
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    byId('stage').addEventListener(type, dab);
}
