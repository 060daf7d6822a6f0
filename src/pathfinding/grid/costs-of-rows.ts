import { checkCount, shown } from '../core/checks.ts';
import { MAX_CELLS } from './grid-layout.ts';

/** Rows from top to bottom. A string is a row of characters. */
export type Rows<Value> = readonly ArrayLike<Value>[];

/** @internal Arrays that nobody else holds, which a Grid may keep without checking or copying them. */
export const checkedCosts = new WeakSet<ArrayLike<number>>();

/** @internal The size and the flat costs of a map that is given row by row. */
export function costsOfRows<Value>(
  rows: Rows<Value>,
  cost: (value: Value, x: number, y: number) => number,
  decks: number,
  usage: string,
): { width: number; height: number; costs: Float64Array } {
  if (typeof cost !== 'function') throw new TypeError(`cost must be a function. ${usage}`);
  if (!Array.isArray(rows) || rows.length === 0) {
    throw new TypeError(
      `rows must be an array of one or more rows, such as a Phaser layer's layer.data or text.split('\\n'). ${usage}`,
    );
  }
  checkCount(decks, 'decks');
  const height = rows.length / decks;
  if (!Number.isInteger(height)) {
    throw new RangeError(`${rows.length} rows do not divide into ${decks} decks`);
  }
  const width = valuesOf(rows[0], 0).length;
  if (width * rows.length > MAX_CELLS) {
    throw new RangeError(`${width}×${rows.length} is over the limit of 4096×4096 cells`);
  }

  const costs = new Float64Array(width * rows.length);
  for (let row = 0; row < rows.length; row++) {
    const values = valuesOf<Value>(rows[row], row);
    if (values.length !== width) {
      throw new RangeError(`Row ${row} has ${values.length} cells, but row 0 has ${width}`);
    }
    const y = row % height;
    for (let x = 0; x < width; x++) {
      const result = cost(values[x], x, y);
      if (typeof result !== 'number' || !(result > 0)) {
        throw new RangeError(
          `cost gave ${shown(result)} for (${x}, ${y}): return a number above 0, or Infinity for a wall`,
        );
      }
      costs[row * width + x] = result;
    }
  }
  checkedCosts.add(costs);
  return { width, height, costs };
}

function valuesOf<Value>(row: ArrayLike<Value>, index: number): ArrayLike<Value> {
  // An emoji is one cell, and the carriage return of a file from Windows is none.
  if (typeof row === 'string') return Array.from((row as string).replace(/\r$/, '')) as Value[];
  if (row?.length !== undefined) return row;
  throw new TypeError(
    `Row ${index} is ${shown(row)}, not an array or a string. For a flat array, write new Grid({ width, height, costs })`,
  );
}
