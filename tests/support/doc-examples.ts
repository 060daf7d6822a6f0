import { readFileSync } from 'node:fs';

export const pageText = (page: string) =>
  readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8');

export const examplesIn = (page: string) =>
  Array.from(pageText(page).matchAll(/```js\r?\n(.*?)```/gs), ([, code]) => code);

/** An example that is one file of a larger program names it on its first line. */
export const fileNameOf = (code: string) => /^\/\/ (\w+\.js)\s/.exec(code)?.[1];
