import { byId } from '../ui/dom.ts';
import { Hud } from '../ui/hud/hud.ts';
import { today } from '../ui/menus/destination.ts';
import { showHelp } from '../ui/menus/help-sheet.ts';
import { fillMenuBar } from '../ui/menus/menu-bar.ts';
import { showSettings } from '../ui/menus/settings-menu.ts';
import { Locker } from '../ui/saves/locker.ts';
import { watchStorage } from '../ui/saves/notices.ts';
import { Saves } from '../ui/saves/saves.ts';
import { Stage } from '../view/stage.ts';
import { onFileDrop } from './editing/file-drop.ts';
import { watchForFaults } from './shell/faults/lookout.ts';
import { keepOffline } from './shell/offline/updates.ts';
import { wireSound } from './sound/page-sound.ts';
import { Voyage } from './voyage/voyage.ts';

const hud = new Hud();
const stage = new Stage(byId('stage') as HTMLCanvasElement, byId('frame'));
const saves = new Saves(new Locker(() => localStorage));
const voyage = new Voyage(stage, hud, saves);

fillMenuBar({
  levels: voyage.chooseLevel,
  daily: () => voyage.travel(today()),
  roam: voyage.chooseCharter,
  settings: () => showSettings(saves),
  help: showHelp,
});
wireSound(saves, hud, stage);
onFileDrop(
  (file) => void voyage.inWorkshop((workshop, isOvertaken) => workshop.openFile(file, isOvertaken)),
);
addEventListener('popstate', () => void voyage.followAddress());
watchForFaults(voyage.berth, saves.locker);
const isUp = voyage.followAddress().then(() => watchStorage(saves.locker, hud));
void keepOffline(isUp, saves.locker);
