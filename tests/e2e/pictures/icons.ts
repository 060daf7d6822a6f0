// Draws the home-screen icons from public/icon.svg: `npm run icons`.
import { readFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/browser.ts';

/** A launcher cuts its own shape from a full square; a maskable icon keeps to the middle 80%. */
const ICONS = [
  { file: 'icon-192.png', size: 192, share: 1, isSquare: false },
  { file: 'icon-512.png', size: 512, share: 1, isSquare: false },
  { file: 'icon-180.png', size: 180, share: 1, isSquare: true },
  { file: 'icon-maskable.png', size: 512, share: 0.86, isSquare: true },
];

const svg = await readFile('public/icon.svg', 'utf8');
const browser = await chromium.launch(launchOptions);
for (const { file, size, share, isSquare } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin: 0; background: ${isSquare ? '#0b1224' : 'none'}">
     <div style="display: grid; scale: ${share}">${svg}</div>`,
  );
  await page.screenshot({ path: `public/${file}`, omitBackground: true });
}
await browser.close();
