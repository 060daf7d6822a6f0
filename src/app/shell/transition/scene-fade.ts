import { byId, element } from '../../../ui/dom.ts';
import { isLoadingScreenUp, liftLoadingScreen } from '../loading/screen.ts';
import { fadeOut } from './fade-out.ts';
import './transition.css';

/**
 * Hides a change of scene behind a snapshot of the old one, which fades out once the new one is
 * drawn. Clicks go through it. Before the first scene, the loading screen does this job.
 */
export class SceneFade {
  /** True from when one scene is left until the next is ready. */
  isClosed = true;
  private snapshot?: HTMLCanvasElement;

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    if (isLoadingScreenUp()) return;
    const stage = byId('stage') as HTMLCanvasElement;
    const { width, height } = stage;
    const snapshot = element('canvas', { className: 'still', ariaHidden: 'true', width, height });
    const pen = snapshot.getContext('2d')!;
    pen.drawImage(stage, 0, 0);
    // If the last snapshot is still fading out, the player sees a mix of it and the stage, so copy
    // both.
    if (this.snapshot?.isConnected) {
      pen.globalAlpha = Number(getComputedStyle(this.snapshot).opacity);
      pen.drawImage(this.snapshot, 0, 0, width, height);
      this.snapshot.remove();
    }
    stage.after((this.snapshot = snapshot));
  }

  open(): void {
    this.isClosed = false;
    liftLoadingScreen();
    if (!this.snapshot) return;
    const { snapshot } = this;
    snapshot.style.animationPlayState = 'paused';
    void fadeOut(snapshot).then(() => {
      // A canvas's pixels are otherwise held until it is garbage collected.
      snapshot.width = 0;
      if (this.snapshot === snapshot) this.snapshot = undefined;
    });
  }
}
