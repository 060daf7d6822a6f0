import { byId } from '../../ui/dom.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { MuteButton } from '../../ui/menus/mute-button.ts';
import type { Saves } from '../../ui/saves/saves.ts';
import type { Cue } from '../../view/sound/sound-effects.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { sound } from './sound.ts';

/** Browsers differ on which of these may start sound. Safari on a phone wants the end of a touch. */
const UNLOCK_EVENTS = ['pointerup', 'touchend', 'keydown', 'click'];

/** Starts sound on the first input, keeps it to the settings, and plays what every mode shares. */
export function wireSound(saves: Saves, hud: Hud, stage: Stage): void {
  const mute = new MuteButton(saves);
  let hasActed = false;
  const applySettings = (): void => {
    if (hasActed) sound.applySettings(saves.settings);
  };
  // Every input, and not just the first, because a phone call suspends the context too.
  const onInput = (): void => {
    hasActed = true;
    applySettings();
  };
  for (const input of UNLOCK_EVENTS) addEventListener(input, onInput, { capture: true });
  document.addEventListener('visibilitychange', applySettings);
  saves.onSettings = (): void => {
    mute.refresh();
    applySettings();
  };
  addEventListener('storage', () => saves.rereadSettings());
  hud.onWarn = (): void => sound.play('refusal');
  addControlSounds();
  addPaintSounds(stage);
}

/** Plays a click for a button or a key, unless its action played a sound of its own. */
function addControlSounds(): void {
  const playIfSilent = (chooseCue: () => Cue | undefined): void => {
    const { cueCount } = sound;
    setTimeout(() => {
      const cue = chooseCue();
      if (cue && sound.cueCount === cueCount) sound.play(cue);
    });
  };
  const click = ({ target }: Event): void => {
    if (target instanceof Element && target.closest('button, a, summary'))
      playIfSilent(() => 'button');
  };
  // A key that the game has a use for has its default prevented.
  const press = (event: KeyboardEvent): void => {
    playIfSilent(() => {
      if (!event.defaultPrevented) return undefined;
      return event.key.startsWith('Arrow') ? 'cursor' : 'button';
    });
  };
  addEventListener('click', click, { capture: true });
  addEventListener('keydown', press, { capture: true });
  // The click lets the player hear a slider's new volume.
  addEventListener('change', () => playIfSilent(() => 'button'), { capture: true });
}

/** Plays a sound for each tile that a brush enters, in both the Nav console and the editor. */
function addPaintSounds({ pointer, viewport }: Stage): void {
  let lastTile: string | undefined;
  const onPointer = ({ clientX, clientY }: PointerEvent): void => {
    const { x, y } = viewport.toTiles({ x: clientX, y: clientY });
    const tile = pointer.brush && pointer.isDown ? [x, y].map(Math.floor).join() : undefined;
    if (tile && tile !== lastTile) sound.play('paint');
    lastTile = tile;
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    byId('stage').addEventListener(type, onPointer);
}
