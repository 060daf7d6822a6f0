import type { Point } from '../../pathfinding/index.ts';
import { TileCursor, type CursorMap } from '../../ui/access/tile-cursor.ts';
import { actionButton } from '../../ui/hud/action-button.ts';
import { byId, setText } from '../../ui/dom.ts';
import { holds } from '../../view/art/tile-area.ts';
import { DoubleClick } from '../../ui/double-click.ts';
import type { World } from '../../sim/roam/world.ts';
import type { AstronautMotion } from '../../view/roam/astronaut-motion.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { RoamCamera } from './roam-camera.ts';

interface ActionButtonHandlers {
  setAlarm(isOn: boolean): void;
  readonly consoleButton: HTMLButtonElement;
}

/** The row of buttons under a Free roam station, and their keys. */
export function fillActions(
  stage: Stage,
  world: World,
  camera: RoamCamera,
  motion: AstronautMotion,
  signal: AbortSignal,
  handlers: ActionButtonHandlers,
): void {
  const toggleAlarm = (): void => {
    const isOn = !world.alarm;
    handlers.setAlarm(isOn);
    setText(alarm.firstChild!, isOn ? 'All clear' : 'Alarm');
    alarm.classList.toggle('all-clear', isOn);
  };
  const alarm = actionButton('Alarm', 'alarm', toggleAlarm, { key: 'A', signal });
  const doubleClick = new DoubleClick();
  alarm.onclick = ({ clientX: x, clientY: y, timeStamp }): void => {
    // Use the wider tolerance of a finger for the mouse too: no other button is that close.
    if (!doubleClick.isSecond({ x, y }, timeStamp, true)) toggleAlarm();
  };
  byId('actions').replaceChildren(
    alarm,
    actionButton('Find me', 'find', () => camera.findYou(), { key: 'C', signal }),
    actionButton('Whole deck', 'fit', () => stage.viewport.fit(), { key: 'F', signal }),
    handlers.consoleButton,
  );
  new TileCursor(stage, cursorMapOf(stage, world, camera, motion), signal);
}

/**
 * The keyboard's tile cursor can jump to the caller, and to the bulkheads, shafts and pods in view.
 */
function cursorMapOf(
  stage: Stage,
  world: World,
  camera: RoamCamera,
  motion: AstronautMotion,
): CursorMap {
  const { shafts, pods } = world.station.plan;
  const { bulkheads } = world;
  const fittings = (): number[] => [
    ...bulkheads.all
      .map((each) => bulkheads.cellsOf(each))
      .flatMap((cells) => cells[cells.length >> 1] ?? []),
    ...shafts.flatMap(({ top, bottom }) => [top, bottom]),
    ...pods,
  ];
  return {
    home: () => motion.body,
    holds: ({ x, y }) => camera.deck.cellAt(x, y) !== undefined,
    sights(): Point[] {
      const { deck } = camera;
      const caller = world.distress.call?.hand.walker.cell;
      const seen = fittings().filter((cell) => holds(stage.viewport.visible, deck.centreOf(cell)));
      return [...seen, caller ?? []]
        .flat()
        .filter((cell) => deck.has(cell))
        .map((cell) => deck.centreOf(cell));
    },
  };
}
