import { byId, element } from '../../../ui/dom.ts';
import { isLoadingScreenUp, liftLoadingScreen } from '../loading/screen.ts';
import { fadeOut } from './fade-out.ts';
import './transition.css';

/**
 * Hides a change of scene behind a still of the old one, which dissolves once the new one is drawn.
 * Clicks go through it. The first curtain is the loading screen.
 */
export class SceneFade {
  /** From leaving one scene until the next is set. */
  isClosed = true;
  private still?: HTMLCanvasElement;

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    if (isLoadingScreenUp()) return;
    const stage = byId('stage') as HTMLCanvasElement;
    const { width, height } = stage;
    const still = element('canvas', { className: 'still', ariaHidden: 'true', width, height });
    const pen = still.getContext('2d')!;
    pen.drawImage(stage, 0, 0);
    // In mid-dissolve, what the player sees is a mix of the two.
    if (this.still?.isConnected) {
      pen.globalAlpha = Number(getComputedStyle(this.still).opacity);
      pen.drawImage(this.still, 0, 0, width, height);
      this.still.remove();
    }
    stage.after((this.still = still));
  }

  open(): void {
    this.isClosed = false;
    liftLoadingScreen();
    if (!this.still) return;
    const { still } = this;
    still.style.animationPlayState = 'paused';
    void fadeOut(still).then(() => {
      // A canvas's pixels are otherwise held until the collector comes by.
      still.width = 0;
      if (this.still === still) this.still = undefined;
    });
  }
}
