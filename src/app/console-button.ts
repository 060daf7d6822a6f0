import type { ConsoleHost } from '../tools/console/console-host.ts';
import type { NavConsole } from '../tools/console/nav-console.ts';
import { actionButton } from '../ui/hud/action-button.ts';
import type { Hud } from '../ui/hud/hud.ts';

const LOAD_FAILED_MESSAGE = 'The Nav console could not be loaded. Reload the page to try again.';

/** Opens and shuts the Nav console, whose code is fetched on the first press. */
export function consoleButton(host: ConsoleHost, hud: Hud): HTMLButtonElement {
  let navConsole: NavConsole | undefined;
  const load = async (): Promise<NavConsole | undefined> => {
    const loaded = await import('../tools/console/nav-console.ts').catch(() => undefined);
    if (host.closing.aborted) return undefined;
    if (!loaded) {
      hud.warn(LOAD_FAILED_MESSAGE);
      return undefined;
    }
    navConsole ??= new loaded.NavConsole(host);
    navConsole.onToggle = (isOpen): void => void (made.ariaExpanded = String(isOpen));
    return navConsole;
  };
  const toggle = async (): Promise<void> => (await load())?.toggle();
  const followLink = async (): Promise<void> => {
    if (new URLSearchParams(location.hash.slice(1)).has('lab')) await (await load())?.followLink();
  };
  const made = actionButton('Nav console', 'console', () => void toggle(), {
    key: '`',
    code: 'Backquote',
    signal: host.closing,
  });
  made.ariaExpanded = 'false';
  // A link that also names another level is left for that level's console.
  addEventListener(
    'hashchange',
    ({ oldURL, newURL }) => levelIn(oldURL) === levelIn(newURL) && void followLink(),
    { signal: host.closing },
  );
  void followLink();
  return made;
}

function levelIn(address: string): string | null {
  return new URLSearchParams(new URL(address).hash.slice(1)).get('level');
}
