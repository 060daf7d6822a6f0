import { isKey } from './access/key-layout.ts';

export interface Shortcut {
  /** As the button shows it, and as `KeyboardEvent.key` gives it, in either case. */
  readonly key: string;
  /** The physical key, for layouts on which `key` needs a modifier or is a dead key. */
  readonly code?: string;
  /** Ends the shortcut. */
  readonly signal?: AbortSignal;
}

/** Runs an action on a key, unless the player is typing or the browser has a use for the press. */
export function onKey({ key, code, signal }: Shortcut, action: () => void): void {
  const press = (event: KeyboardEvent): void => {
    if (isTyping(event) && !isSpareBackquote(event)) return;
    if (!isForGame(event) || event.repeat) return;
    if (!isKey(event, key) && event.code !== code) return;
    // Space belongs to whatever the player has tabbed to.
    if (code === 'Space' && !isOnStation(event)) return;
    event.preventDefault();
    action();
  };
  // Before the tile cursor, since one key can be both: Czech has + and 1 together.
  addEventListener('keydown', press, { signal, capture: true });
}

/**
 * No field takes a backquote, so the console's key works from inside its own fields. But some layouts
 * have a letter or a digit there, such as the Hungarian 0.
 */
function isSpareBackquote({ key, code }: KeyboardEvent): boolean {
  return code === 'Backquote' && !/^[\p{Letter}\d]$/u.test(key);
}

/** Neither the browser nor a dialog has a claim on the press. */
export function isForGame({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey && !isInDialog();
}

export function isInDialog(): boolean {
  return document.querySelector('dialog:modal') !== null;
}

/** No control has the focus. */
export function isOnStation({ target }: KeyboardEvent): boolean {
  return target === document.body || target === document.getElementById('stage');
}

export function isTyping({ target }: KeyboardEvent): boolean {
  return (
    (target instanceof HTMLInputElement && target.type === 'text') ||
    (target instanceof Element && target.matches('textarea, select'))
  );
}
