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
    // No field takes a backquote, so the console's key works from inside its own fields.
    if (isTyping(event) && event.code !== 'Backquote') return;
    if (!isForGame(event) || event.repeat) return;
    if (event.key.toLowerCase() !== key.toLowerCase() && event.code !== code) return;
    // Space belongs to whatever the player has tabbed to.
    if (code === 'Space' && !isOnStation(event)) return;
    event.preventDefault();
    action();
  };
  addEventListener('keydown', press, { signal });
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
