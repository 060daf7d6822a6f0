import { isTyping } from '../ui/keys.ts';

/** Ctrl or Cmd with Z undoes (-1); with Y, or Shift and Z, it redoes (1). */
export function onUndoKeys(travel: (step: -1 | 1) => void, signal: AbortSignal): void {
  const press = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    if (isTyping(event) || document.querySelector('dialog:modal')) return;
    event.preventDefault();
    travel(key === 'y' || event.shiftKey ? 1 : -1);
  };
  addEventListener('keydown', press, { signal });
}
