import { checkArguments, shown } from '../core/checks.ts';
import { Grid } from './grid.ts';
import { MAX_CELLS } from './grid-layout.ts';

const LAND = '.GSgs';
const WATER = 'Ww';
const WALLS = '@OTot';
const HEADER_KEYS = ['type', 'height', 'width'];
const LONGEST_QUOTE = 40;

interface Line {
  /** Counted from 1, as an editor does. */
  number: number;
  text: string;
}

/**
 * Reads a `.map` file of the Moving AI benchmarks: `.`, `G` and `S` cost 1; `@`, `O` and `T` are walls.
 * Water, `W`, costs 1 and can be crossed and left, but not entered from land. Line endings, letter case, spaces, blank lines and the header's order do not matter.
 * Any other departure from the format is an error that names the line.
 */
export function parseMovingAiMap(text: string): Grid {
  checkArguments(arguments, 1, 'Write parseMovingAiMap(text), which takes no options');
  if (typeof text !== 'string') {
    throw new TypeError('parseMovingAiMap takes the text of a map, as a string');
  }
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, i) => ({ number: i + 1, text: line.trim() }))
    .filter((line) => line.text !== '');
  const { width, height, rows } = readHeader(lines);

  const costs = new Float32Array(width * Math.min(height, rows.length));
  const isWater = new Uint8Array(costs.length);
  rows.forEach((row, y) => {
    if (y === height) throw fault(row, `${quoted(row.text)} follows the last of ${height} rows`);
    const [first, end] = [y * width, (y + 1) * width];
    readRow(row, costs.subarray(first, end), isWater.subarray(first, end));
  });
  if (rows.length < height) {
    throw fault(lines.at(-1), `the map ends after ${rows.length} of its ${height} rows`);
  }
  const grid = new Grid({ width, height, costs });
  closeShores(grid, isWater);
  return grid;
}

function closeShores(grid: Grid, isWater: Uint8Array): void {
  for (let cell = isWater.indexOf(1); cell >= 0; cell = isWater.indexOf(1, cell + 1)) {
    for (let side = 0; side < 4; side++) {
      if (!(grid.directionsInside(cell) & (1 << side))) continue;
      const near = cell + grid.offsets[side];
      if (!isWater[near] && grid.costs[near] < Infinity) grid.setEdge(near, cell, Infinity);
    }
  }
}

function readHeader(lines: readonly Line[]): { width: number; height: number; rows: Line[] } {
  const fields = new Map<string, Line>();
  for (const line of lines) {
    const [word] = line.text.split(/\s/, 1);
    const key = word.toLowerCase();
    if (line.text.toLowerCase() === 'map') break;
    if (!HEADER_KEYS.includes(key)) {
      throw fault(line, `expected "type", "height", "width" or "map", not ${quoted(line.text)}`);
    }
    if (fields.has(key)) throw fault(line, `the ${key} is given twice`);
    fields.set(key, { number: line.number, text: line.text.slice(word.length).trim() });
  }
  const end = lines.at(fields.size);
  if (!end) throw fault(lines.at(-1), 'the text ends before the line "map"');

  const [type, height, width] = HEADER_KEYS.map((key) => {
    const field = fields.get(key);
    if (!field) throw fault(end, `the header ends without giving the ${key}`);
    return field;
  });
  if (type.text.toLowerCase() !== 'octile') {
    throw fault(type, `the type must be "octile", not ${quoted(type.text)}`);
  }
  const size = { height: readSide(height, 'height'), width: readSide(width, 'width') };
  if (size.width * size.height > MAX_CELLS) {
    const larger = size.width > size.height ? width : height;
    throw fault(larger, `${size.width}×${size.height} is over the limit of ${MAX_CELLS} cells`);
  }
  return { ...size, rows: lines.slice(fields.size + 1) };
}

function readSide(field: Line, name: string): number {
  if (/^0*[1-9]\d*$/.test(field.text)) return Number(field.text);
  throw fault(field, `the ${name} must be a whole number above 0, not ${quoted(field.text)}`);
}

function readRow(row: Line, costs: Float32Array, isWater: Uint8Array): void {
  let x = 0;
  for (const cell of row.text.replace(/\s/g, '')) {
    if (WATER.includes(cell)) isWater[x] = 1;
    if (LAND.includes(cell) || WATER.includes(cell)) costs[x++] = 1;
    else if (WALLS.includes(cell)) costs[x++] = Infinity;
    else throw fault(row, `the cell at x = ${x} is ${quoted(cell)}, not one of . G S @ O T W`);
  }
  if (x !== costs.length) throw fault(row, `the row is ${x} wide, not ${costs.length}`);
}

function fault(line: Line | undefined, cause: string): SyntaxError {
  return new SyntaxError(`Line ${line?.number ?? 1}: ${cause}`);
}

/** Text from the file, short and with nothing in it that is invisible or drives a terminal. */
function quoted(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return shown(short).replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}
