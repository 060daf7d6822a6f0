import { fadeOut } from '../transition/fade-out.ts';

/** The loading screen's state runs: loading, starting, lifted. `loader.ts` may end it at failed. */
const screen = (): HTMLElement | null =>
  document.querySelector('#loading:not([data-state=lifted])');

export function isLoadingScreenUp(): boolean {
  return screen() !== null;
}

/** From here on, errors are the game's to report. */
export function relieveLoader(): void {
  screen()?.setAttribute('data-state', 'starting');
}

export function liftLoadingScreen(): void {
  const up = screen();
  if (!up) return;
  up.dataset.state = 'lifted';
  up.inert = true;
  void fadeOut(up);
}
