export type Cell = string | number;

export function printTable(head: readonly Cell[], rows: readonly Cell[][]) {
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`${lines.join('\n')}\n`);
}

/** Prints a paragraph, or a heading, from text that was wrapped to fit the source. */
export const printText = (text: string) => console.log(`${text.replace(/\s+/g, ' ')}\n`);

export const figure = (value: number) =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Adding 0 drops the sign of a rounding error. */
export const percent = (share: number) => `${(Math.round(share * 1e4) / 100 + 0).toFixed(2)}%`;

export const verdict = (met: boolean) => (met ? 'met' : '**missed**');
