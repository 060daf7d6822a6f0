import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

function installed(): string | undefined {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  return [
    ...PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    '/usr/bin/chromium',
    '/opt/google/chrome/chrome',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].map(
      (folder) => `${folder}\\Google\\Chrome\\Application\\chrome.exe`,
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function findBrowser(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  const found = chosen || installed();
  if (found) return found;

  // Ubuntu has this file too, but its chromium package is only a pointer to a snap.
  const debian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  const install =
    debian && process.getuid?.() === 0
      ? 'apt-get update && apt-get install -y --no-install-recommends chromium'
      : 'npx playwright install chromium';
  console.log(`No Chromium or Chrome found (CHROME_PATH can name one). Running: ${install}`);
  execSync(install, { stdio: 'inherit' });
  const fresh = installed();
  if (!fresh) throw new Error('Chromium was not installed. Install it, or set CHROME_PATH.');
  return fresh;
}

export const launchOptions = {
  executablePath: findBrowser(),
  args: ['--disable-background-networking', '--disable-component-update'],
};
