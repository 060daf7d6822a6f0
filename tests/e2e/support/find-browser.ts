import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export interface Browser {
  name: string;
  /** The environment variable that can name its program. */
  setting: string;
  /** Looked for on PATH. */
  commands: string[];
  places: string[];
  /** Under Windows' folders for programs. */
  onWindows?: string;
  /** One name, or several with spaces between. */
  debianPackage: string;
  /** A command that installs it where Debian's package cannot be had. */
  installer?: string;
}

/** The path of a browser's program, installed first if need be. Throws if there is none. */
export function findBrowser(browser: Browser): string {
  const { name, setting } = browser;
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} names no file: ${chosen}`);
  const found = chosen || installed(browser);
  if (found) return found;

  // Ubuntu has this file too, but its browser packages are only pointers to snaps.
  const debian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  const install =
    debian && process.getuid?.() === 0
      ? `apt-get update && apt-get install -y --no-install-recommends ${browser.debianPackage}`
      : browser.installer;
  if (install) {
    console.log(`No ${name} found (${setting} can name one). Running: ${install}`);
    execSync(install, { stdio: 'inherit' });
  }
  const fresh = installed(browser);
  if (!fresh) throw new Error(`No ${name} found. Install it, or set ${setting} to its program.`);
  return fresh;
}

function installed({ commands, places, onWindows }: Browser): string | undefined {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  return [
    ...PATH.split(delimiter).flatMap((folder) => commands.map((name) => join(folder, name))),
    ...[PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].flatMap((folder) =>
      onWindows ? `${folder}\\${onWindows}` : [],
    ),
    ...places,
  ].find((path) => existsSync(path));
}
