import type { Point } from '../../pathfinding/index.ts';
import { TileCursor, type CursorMap } from '../../ui/access/tile-cursor.ts';
import { actionButton } from '../../ui/hud/action-button.ts';
import { byId, setText } from '../../ui/dom.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { holds } from '../../view/art/tile-area.ts';
import { consoleButton } from '../console-button.ts';
import { DoubleClick } from './double-click.ts';
import type { RoamScene } from './roam-scene.ts';

/** The row of buttons under a Free roam station, and their keys. */
export function fillActions(roam: RoamScene, hud: Hud): void {
  const { camera, closing: signal, stage, world } = roam;
  const toggleAlarm = (): void => {
    const isOn = !world.alarm;
    roam.send({ type: 'alarm', isOn });
    setText(alarm.firstChild!, isOn ? 'All clear' : 'Alarm');
    alarm.classList.toggle('all-clear', isOn);
  };
  const alarm = actionButton('Alarm', 'alarm', toggleAlarm, { key: 'A', signal });
  const doubleClick = new DoubleClick();
  alarm.onclick = ({ clientX: x, clientY: y, timeStamp }): void => {
    // The finger's wide margin also suits a mouse here, where no other target lies within it.
    if (!doubleClick.isSecond({ x, y }, timeStamp, true)) toggleAlarm();
  };
  byId('actions').replaceChildren(
    alarm,
    actionButton('Find me', 'find', () => camera.findYou(), { key: 'C', signal }),
    actionButton('Whole deck', 'fit', () => stage.viewport.fit(), { key: 'F', signal }),
    consoleButton(roam, hud),
  );
  new TileCursor(stage, cursorMapOf(roam), signal);
}

/** The things of interest are the caller, and the bulkheads, shafts and pods in view. */
function cursorMapOf(roam: RoamScene): CursorMap {
  const { spacewalk, stage, station, world } = roam;
  const { shafts, pods } = station.plan;
  const { bulkheads } = world;
  const fittings = (): number[] => [
    ...bulkheads.all
      .map((each) => bulkheads.cellsOf(each))
      .flatMap((cells) => cells[cells.length >> 1] ?? []),
    ...shafts.flatMap(({ top, bottom }) => [top, bottom]),
    ...pods,
  ];
  return {
    home: () => spacewalk.body,
    holds: ({ x, y }) => roam.deck.cellAt(x, y) !== undefined,
    sights(): Point[] {
      const { deck } = roam;
      const caller = world.distress.call?.hand.walker.cell;
      const seen = fittings().filter((cell) => holds(stage.viewport.visible, deck.centreOf(cell)));
      return [...seen, caller ?? []]
        .flat()
        .filter((cell) => deck.has(cell))
        .map((cell) => deck.centreOf(cell));
    },
  };
}
