import { byId } from '../ui/dom.ts';
import { dropStraySecondClicks } from '../ui/double-click.ts';
import { Hud } from '../ui/hud/hud.ts';
import { BackupOffer } from '../ui/menus/backup-offer.ts';
import { todaysBoard } from '../ui/lockdown/board-list.ts';
import { closeDialogs } from '../ui/menus/dialog.ts';
import { showHelp } from '../ui/menus/help-sheet.ts';
import { fillMenuBar } from '../ui/menus/menu-bar.ts';
import { showSettings } from '../ui/menus/settings-menu.ts';
import { SaveStorage } from '../ui/saves/save-storage.ts';
import { watchStorage } from '../ui/saves/storage-warnings.ts';
import { Persistence } from '../ui/saves/persistence.ts';
import { Saves } from '../ui/saves/saves.ts';
import { Stage } from '../view/shared/stage.ts';
import { isSaveFile, onFileDrop } from './shell/file-drop.ts';
import { handleUncaughtErrors } from './shell/errors/error-handler.ts';
import { enableOfflinePlay } from './shell/offline/updates.ts';
import { wireSound } from './sound/page-sound.ts';
import { Router } from './scenes/router.ts';

const hud = new Hud();
const stage = new Stage(byId('stage') as HTMLCanvasElement, byId('frame'));
const saves = new Saves(new SaveStorage(() => localStorage));
const router = new Router(stage, hud, saves, new BackupOffer(saves, new Persistence(saves)));

/** What a reload would lose, in the player's words. */
function lostByReload(): string | undefined {
  const isBlocked = saves.store.hasRefused || saves.drafts.store.hasRefused;
  return isBlocked
    ? 'this visit’s progress, because storage is blocked or full'
    : router.sceneHost.unsavedWork;
}

async function openDroppedFiles(files: File[]): Promise<void> {
  if (await isSaveFile(files[0])) {
    closeDialogs();
    showSettings(saves, router, files[0]);
  } else
    await router.withCustomLevels((customLevels, isOvertaken) =>
      customLevels.openFiles(files, isOvertaken),
    );
}

dropStraySecondClicks();
fillMenuBar({
  levels: router.chooseLevel,
  daily: () => router.boards.open(todaysBoard()),
  roam: router.chooseRoam,
  settings: () => showSettings(saves, router),
  help: showHelp,
});
wireSound(saves, hud, stage);
onFileDrop((files) => void openDroppedFiles(files));
addEventListener('popstate', () => void router.followAddress());
handleUncaughtErrors(router.sceneHost, lostByReload);
const firstSceneOpened = router.followAddress().then(() => watchStorage(saves.store, hud));
void enableOfflinePlay(firstSceneOpened, lostByReload);
