import { launch } from 'puppeteer-core';
import { findBrowser } from '../e2e/support/find-browser.ts';
import { tabOf } from './puppeteer.ts';
import type { OpenTab } from './tab.ts';

/** On top of Puppeteer's own. With no name lookups, nothing that these miss can find its host. */
const NO_BACKGROUND_NETWORKING = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.update.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/** Headless, Firefox tells a page that there is no pointer. 6 is a fine one that can hover. */
const MOUSE = { 'ui.primaryPointerCapabilities': 6, 'ui.allPointerCapabilities': 6 };

export const openTab: OpenTab = async (screen) => tabOf(await launchFirefox(), screen);

/** Playwright drives only its own patched Firefox. Puppeteer drives the one that players have. */
function launchFirefox() {
  return launch({
    browser: 'firefox',
    executablePath: findBrowser({
      name: 'Firefox',
      setting: 'FIREFOX_PATH',
      commands: ['firefox-esr', 'firefox', 'firefox.exe'],
      places: [
        '/usr/bin/firefox-esr',
        '/usr/bin/firefox',
        '/opt/firefox/firefox',
        '/Applications/Firefox.app/Contents/MacOS/firefox',
      ],
      onWindows: 'Mozilla Firefox\\firefox.exe',
      debianPackage: 'firefox-esr',
    }),
    extraPrefsFirefox: { ...NO_BACKGROUND_NETWORKING, ...MOUSE },
    timeout: 120_000,
  });
}
