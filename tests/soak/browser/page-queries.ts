// These functions run in the page. They hold on to nothing, so they add nothing to what is counted.

export type PageState = ReturnType<typeof readPageState>;

export const CONTROLS = `button, summary, select, textarea, input, [role=button], [role=tab], [role=slider]`;

/** Where the player is, and whether the game has reported an unexpected error. */
export function readPageState() {
  const dialog = [...document.querySelectorAll<HTMLElement>(':modal')].at(-1);
  const { level, status, layout } = lostAstronaut.snapshot();
  const kind =
    level === 'roam' ? 'Free roam' : /^(daily|easy|medium|hard)-/.test(level) ? 'signal' : 'level';
  const mode = status === 'editing' ? 'editor' : layout ? 'board' : kind;
  const panel = document.querySelector('#console')?.checkVisibility()
    ? ' with the Nav console'
    : '';
  return {
    place: dialog ? `${dialog.classList.item(1) ?? dialog.id} dialog` : mode + panel,
    isInDialog: dialog !== undefined,
    crash: document.querySelector<HTMLElement>('dialog.fault')?.innerText,
  };
}

/** Chooses a control that can be used now, the less pressed the likelier, and scrolls to it. */
export function chooseControl([selector, pressed, draw]: readonly [
  string,
  Record<string, number>,
  number,
]) {
  const scope = [...document.querySelectorAll(':modal')].at(-1) ?? document;
  let total = 0;
  const controls = [...scope.querySelectorAll<HTMLInputElement>(selector)]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.disabled)
    .map((control) => {
      const label = control.ariaLabel ?? (control.labels?.[0] ?? control).innerText;
      const name = label.trim().split('\n')[0] || control.title || control.type;
      // The menu bar and the like lead away from the mode that is being tried.
      const weight = control.closest('header nav') ? 0.3 : 1;
      return { control, name, upTo: (total += weight / (1 + (pressed[name] ?? 0))) };
    });
  const chosen = controls.find(({ upTo }) => upTo >= draw * total);
  if (!chosen) return undefined;
  const { control, name } = chosen;
  control.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  // A list would open in a window of the browser's own, so it is worked by its keys.
  if (control.matches('select')) control.focus();
  const { x, y, width, height } = control.getBoundingClientRect();
  return { name, type: control.type, x, y, width, height };
}

/** The page point of the first open tile among some offsets from the astronaut. */
export function openTile(offsets: number[][]) {
  const { astronaut } = lostAstronaut.snapshot();
  for (const [right, down] of offsets) {
    const tile = [Math.floor(astronaut.x) + right, Math.floor(astronaut.y) + down];
    const point: { x: number; y: number } = lostAstronaut.tileToScreen(...tile);
    if (!document.elementFromPoint(point.x, point.y)?.matches('canvas')) continue;
    try {
      if (lostAstronaut.costAt(...tile) < Infinity) return point;
    } catch (error) {
      // That tile is off the map.
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return undefined;
}
