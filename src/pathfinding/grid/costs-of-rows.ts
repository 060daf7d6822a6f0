import { checkCount, shown } from '../core/checks.ts';

/** Rows from top to bottom. A string is a row of characters. */
export type Rows<Value> = readonly ArrayLike<Value>[];

/** @internal The width and height of each deck of a map that is given row by row. */
export function shapeOf(
  rows: Rows<unknown>,
  decks: number,
  usage: string,
): { width: number; height: number } {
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
  return { width: valuesOf(rows[0], 0).length, height };
}

/** @internal Fills in the costs of a new grid of that shape, whose cells all cost 1 so far. */
export function readCosts<Value>(
  rows: Rows<Value>,
  cost: (value: Value, x: number, y: number) => number,
  grid: { width: number; height: number; storeCost(id: number, cost: number): void },
): void {
  const { width, height } = grid;
  for (let row = 0; row < rows.length; row++) {
    const values = valuesOf<Value>(rows[row], row);
    if (values.length !== width) {
      throw new RangeError(`Row ${row} has ${values.length} cells, but row 0 has ${width}`);
    }
    const y = row % height;
    for (let x = 0; x < width; x++) {
      const result = cost(values[x], x, y);
      if (result === 1) continue;
      if (typeof result !== 'number' || !(result > 0)) {
        throw new RangeError(
          `cost gave ${shown(result)} for (${x}, ${y}): return a number above 0, or Infinity for a wall`,
        );
      }
      grid.storeCost(row * width + x, result);
    }
  }
}

function valuesOf<Value>(row: ArrayLike<Value>, index: number): ArrayLike<Value> {
  // An emoji is one cell, and the carriage return of a file from Windows is none.
  if (typeof row === 'string') return Array.from((row as string).replace(/\r$/, '')) as Value[];
  if (row?.length !== undefined) return row;
  throw new TypeError(
    `Row ${index} is ${shown(row)}, not an array or a string. For a flat array, write new Grid({ width, height, costs })`,
  );
}
