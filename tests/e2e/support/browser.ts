import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser.ts';

export const launchOptions = {
  executablePath: findBrowser({
    name: 'Chromium or Chrome',
    setting: 'CHROME_PATH',
    commands: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome.exe',
    ],
    places: [
      '/usr/bin/chromium',
      '/opt/google/chrome/chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      chromium.executablePath(),
    ],
    onWindows: 'Google\\Chrome\\Application\\chrome.exe',
    debianPackage: 'chromium',
    installer: 'npx playwright install chromium',
  }),
  args: ['--disable-background-networking', '--disable-component-update'],
};
