import type { ConsoleHost } from '../overlay/console-host.ts';
import type { NavConsole } from '../overlay/nav-console.ts';
import { actionButton } from '../ui/hud/action-button.ts';
import type { Hud } from '../ui/hud/hud.ts';

const UNLOADED = 'The Nav console could not be loaded. Reload the page to try again.';

/** Opens and shuts the Nav console, whose code is fetched on the first press. */
export function consoleButton(host: ConsoleHost, hud: Hud): HTMLButtonElement {
  let navConsole: NavConsole | undefined;
  const toggle = async (): Promise<void> => {
    const loaded = await import('../overlay/nav-console.ts').catch(() => undefined);
    if (host.closing.aborted) return;
    if (!loaded) return hud.warn(UNLOADED);
    navConsole ??= new loaded.NavConsole(host);
    navConsole.onToggle = (isOpen): void => void (made.ariaExpanded = String(isOpen));
    navConsole.toggle();
  };
  const made = actionButton('Nav console', 'console', () => void toggle(), {
    key: '`',
    code: 'Backquote',
    signal: host.closing,
  });
  made.ariaExpanded = 'false';
  if (new URLSearchParams(location.hash.slice(1)).has('lab')) made.click();
  return made;
}
