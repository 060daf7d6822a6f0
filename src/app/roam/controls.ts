import { button, byId, setText } from '../../ui/dom.ts';
import type { Hud } from '../../ui/hud.ts';
import { consoleButton } from '../controls.ts';
import type { Roam } from './roam.ts';

/** The row of buttons under a Free roam station, and their keys. */
export function fillActions(roam: Roam, hud: Hud): void {
  const { camera, closing: signal, stage, world } = roam;
  const toggleAlarm = (): void => {
    const isOn = !world.alarm;
    roam.send({ type: 'alarm', isOn });
    setText(alarm.firstChild!, isOn ? 'All clear' : 'Alarm');
    alarm.classList.toggle('all-clear', isOn);
  };
  const alarm = button('Alarm', toggleAlarm, { key: 'A', signal });
  byId('actions').replaceChildren(
    alarm,
    button('Find me', () => camera.findYou(), { key: 'C', signal }),
    button('Whole deck', () => stage.viewport.fit(), { key: 'F', signal }),
    consoleButton(roam, hud),
  );
}
