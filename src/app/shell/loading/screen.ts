import { fadeOut } from '../transition/fade-out.ts';

/**
 * The loading screen, unless it has been dismissed. Its `data-state` goes from "loading" to
 * "starting" to "lifted", unless `loader.ts` sets it to "failed".
 */
const screen = (): HTMLElement | null =>
  document.querySelector('#loading:not([data-state=lifted])');

export function isLoadingScreenUp(): boolean {
  return screen() !== null;
}

/** Stops the loading screen from showing errors, once the game's own error handler is installed. */
export function stopLoaderErrors(): void {
  screen()?.setAttribute('data-state', 'starting');
}

export function liftLoadingScreen(): void {
  const visible = screen();
  if (!visible) return;
  visible.dataset.state = 'lifted';
  visible.inert = true;
  void fadeOut(visible);
}
