import { isKey } from '../../ui/access/key-layout.ts';
import { isInDialog, isTyping } from '../../ui/shortcuts.ts';

/** Ctrl or Cmd with Z undoes (-1); with Y, or Shift and Z, it redoes (1). */
export function onUndoKeys(travel: (step: -1 | 1) => void, signal: AbortSignal): void {
  const press = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || isInDialog()) return;
    if (!isKey(event, 'Z') && !isKey(event, 'Y')) return;
    event.preventDefault();
    travel(isKey(event, 'Y') || event.shiftKey ? 1 : -1);
  };
  addEventListener('keydown', press, { signal });
}
