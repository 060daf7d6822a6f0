import { launch } from 'puppeteer-core';
import { launchOptions } from '../e2e/support/browser.ts';
import { tabOf } from './puppeteer.ts';
import type { OpenTab } from './tab.ts';

const { executablePath, args } = launchOptions;

/** As Playwright starts it: Chromium's own sandbox cannot run as root. */
export const openTab: OpenTab = async (screen) =>
  tabOf(await launch({ executablePath, args: [...args, '--no-sandbox'] }), screen);
