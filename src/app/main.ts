import type { NavConsole } from '../overlay/nav-console.ts';
import { parseLevel, type Level } from '../station/level.ts';
import { byId } from '../ui/dom.ts';
import { Hud } from '../ui/hud.ts';
import { Stage } from '../view/stage.ts';
import { Play } from './play.ts';
import { installProbe } from './probe.ts';

const hud = new Hud();

async function loadLevel(id: string): Promise<Level> {
  const response = await fetch(`levels/${id}.json`);
  if (!response.ok) throw new Error(`levels/${id}.json gave status ${response.status}`);
  return parseLevel(await response.text());
}

function addConsoleButton(play: Play): void {
  let navConsole: Promise<NavConsole> | undefined;
  const button = hud.addButton('Nav console', { key: '`', code: 'Backquote' }, () => {
    navConsole ??= import('../overlay/nav-console.ts').then(
      ({ NavConsole }) => new NavConsole(play),
    );
    navConsole.then(
      (loaded) => {
        loaded.toggle();
        button.ariaExpanded = String(loaded.isOpen);
      },
      () => hud.warn('The Nav console could not be loaded. Reload the page to try again.'),
    );
  });
  button.ariaExpanded = 'false';
}

async function start(): Promise<void> {
  const stage = new Stage(byId('stage') as HTMLCanvasElement, byId('frame'));
  // Room names are baked into the ground, so the font must be here first.
  const font = document.fonts.load('600 16px Oxanium');
  const [level] = await Promise.all([loadLevel('halcyon'), stage.ready, font]);
  const play = new Play(stage, hud, level);
  hud.addButton('Fit view', { key: 'F' }, () => stage.viewport.fit());
  addConsoleButton(play);
  stage.resize();
  installProbe(play);
}

start().catch((error: unknown) => {
  hud.showTitle('The station did not load');
  hud.coach(error instanceof Error ? error.message : String(error));
});
