// In an iframe, as on a game portal, the browser hands the host page any scrolling that the game has
// no use for. index.html loads this script to keep the keys and the wheel inside the game.

type Direction = readonly [across: number, down: number];

const SCROLL_KEYS: Readonly<Record<string, Direction | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -1],
  PageDown: [0, 1],
  Home: [0, -1],
  End: [0, 1],
  ' ': [0, 1],
};

function containKeyScroll(event: KeyboardEvent): void {
  const { key, shiftKey, altKey, metaKey, target } = event;
  const direction = key === ' ' && shiftKey ? SCROLL_KEYS.PageUp : SCROLL_KEYS[key];
  // With Alt or Cmd, an arrow goes through the browser's history.
  if (!direction || altKey || metaKey) return;
  const usesKey =
    key === ' '
      ? 'button, summary, input:not([type=range]), select, textarea'
      : 'input:not([type=checkbox]), select, textarea';
  if (target instanceof Element && target.matches(usesKey)) return;
  if (!canScroll(target, direction)) event.preventDefault();
}

function containWheelScroll(event: WheelEvent): void {
  // With Ctrl, the wheel zooms the page.
  if (event.ctrlKey) return;
  if (!canScroll(event.target, [event.deltaX, event.deltaY])) event.preventDefault();
}

/** Whether the target, or a dialog or panel round it, has room to scroll that way. */
function canScroll(target: EventTarget | null, [across, down]: Direction): boolean {
  if (!(target instanceof Element)) return false;
  const { overflowX, overflowY } = getComputedStyle(target);
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = target;
  return (
    hasRoom(overflowX, across, scrollLeft, scrollWidth - clientWidth) ||
    hasRoom(overflowY, down, scrollTop, scrollHeight - clientHeight) ||
    canScroll(target.parentElement, [across, down])
  );
}

function hasRoom(overflow: string, delta: number, position: number, maxPosition: number): boolean {
  if (delta === 0 || (overflow !== 'auto' && overflow !== 'scroll')) return false;
  // The position can be a fraction of a pixel short of the end.
  return (delta < 0 ? position : maxPosition - position) >= 1;
}

if (window.parent !== window) {
  // The game's buttons refuse the focus, so a press on one would leave the keys with the host.
  addEventListener('pointerdown', () => window.focus(), { capture: true });
  addEventListener('keydown', containKeyScroll);
  addEventListener('wheel', containWheelScroll, { passive: false });
}
