import { FormatError, printable } from '../format-error.ts';
import { readNumber } from '../read-number.ts';
import { checkSize, type MapFile, type WallChoice } from './map-file.ts';
import { splitIntoRows, type Row } from './text-rows.ts';

const WALL = '#';
/** Ground of cost 1. */
const PLAIN = ['.', ''];
const MAX_LISTED_LINES = 5;

/** Reads CSV or a text grid, in which a number is a cost and `#` a wall. */
export function readTextGrid(text: string): MapFile {
  const notes: string[] = [];
  const rows = withoutLabels(withoutMargins(rowsAfterSize(text, notes), notes), notes);
  const [width, height] = [rows[0].cells.length, rows.length];
  checkSize(width, height);

  const values = new Float64Array(width * height);
  const known = new Map<string, number>();
  rows.forEach(({ line, cells }, y) => {
    if (cells.length !== width)
      throw new FormatError(
        `Line ${line}`,
        `the row has ${cells.length} cells, but the first has ${width}`,
      );
    cells.forEach((cell, x) => {
      if (!known.has(cell)) known.set(cell, valueOf(cell, `Line ${line}, cell ${x + 1}`));
      values[y * width + x] = known.get(cell)!;
    });
  });
  if (known.has('') && [...known.values()].some((value) => value !== 1 && value < Infinity))
    notes.push('An empty cell costs 1.');

  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const choices = new Map<number, WallChoice>();
  for (const value of [...counts.keys()].sort((a, b) => a - b)) {
    const name = value === Infinity ? WALL : String(value);
    choices.set(value, { kind: 'value', name, count: counts.get(value)! });
  }
  const notCosts = [...choices.keys()].filter((value) => value <= 0);
  const isBinary = [...choices.keys()].every((value) => value === 0 || value === 1);
  const question = isBinary
    ? 'In a matrix of 0 and 1, either could be the wall'
    : `A cost is above 0, so ${notCosts[0]} could be a wall or plain ground`;
  return {
    width,
    height,
    question: notCosts.length > 0 ? question : undefined,
    lacksTileset: false,
    choices: [...choices.values()].filter(({ name }) => name !== WALL),
    choiceAt: (cell) => choices.get(values[cell])!,
    groundWith(walls) {
      const open = notCosts.filter((value) => !isBinary && !walls.has(choices.get(value)!));
      return {
        costs: values.map((value) =>
          walls.has(choices.get(value)!) ? Infinity : value > 0 ? value : 1,
        ),
        edges: [],
        notes: [
          ...notes,
          ...(open.length > 0 ? [`A cell of ${open.join(' or ')} costs 1.`] : []),
        ].map(printable),
      };
    },
  };
}

function valueOf(cell: string, place: string): number {
  if (cell === WALL) return Infinity;
  if (PLAIN.includes(cell)) return 1;
  const reading = readNumber(cell);
  if ('value' in reading) return reading.value;
  const advice = isLabel(cell) ? '. Write a cost, a full stop for 1, or # for a wall' : '';
  throw new FormatError(place, reading.problem + advice);
}

function isLabel(cell: string): boolean {
  return !/^([#.]?|[-+−]?[\p{Nd}.,\s]+(e[-+]?\d+)?)$/iu.test(cell);
}

/** Passes over a line such as "5 3" if it gives the size of the map below, and cannot be a row of it. */
function rowsAfterSize(text: string, notes: string[]): Row[] {
  const size = /^[\ufeff \t]*"?(\d+)"? ?[ \t,;x×] ?"?(\d+)"?([ \t,;]*)$/m.exec(text);
  const all = splitIntoRows(text);
  if (!size) return all;
  const above = text.slice(0, size.index);
  // The line's breaks stay, so that an error names the right line.
  const rest = splitIntoRows(above + text.slice(size.index + size[0].length));
  const line = above.split(/\r\n?|\n/).length;
  const map = rest.some(hasCell) ? withoutMargins(rest, []) : [];
  const [width, height] = [map[0]?.cells.length, map.length];
  const isSize = [`${width} ${height}`, `${height} ${width}`].includes(`${size[1]} ${size[2]}`);
  const fitsAsRow = width === 2 && all.find(hasCell)?.cells.length === 2;
  // A sheet pads the line with empty cells. But where ground is left empty, a row looks the same.
  const mayBePaddedRow = /[\t,;]/.test(size[3]) && map.some(({ cells }) => cells.includes(''));
  if (!isSize || fitsAsRow || mayBePaddedRow || map[0].line < line) return all;
  notes.push(`Line ${line} is taken for the size, and not for a row.`);
  return rest;
}

function hasCell({ cells }: Row): boolean {
  return cells.some((cell) => cell !== '' && !isLabel(cell));
}

function isEmpty({ cells }: Row): boolean {
  return cells.every((cell) => cell === '');
}

/** A row of separators, which may be a blank line or a row of ground. */
function isEmptySheetRow(row: Row): boolean {
  return row.cells.length > 1 && isEmpty(row);
}

function linesAre(rows: readonly Row[]): string {
  const numbers = rows
    .slice(0, MAX_LISTED_LINES)
    .map(({ line }) => line)
    .join(', ');
  const more = rows.length > MAX_LISTED_LINES ? ` and ${rows.length - MAX_LISTED_LINES} more` : '';
  return rows.length > 1 ? `Lines ${numbers}${more} are` : `Line ${numbers} is`;
}

/** Drops titles and remarks above and below the grid, and the empty rows and columns round it. */
function withoutMargins(all: readonly Row[], notes: string[]): Row[] {
  const [first, last] = [all.findIndex(hasCell), all.findLastIndex(hasCell)];
  if (first < 0)
    throw new FormatError('Line 1', 'it is not a map. A grid has rows of costs, with # for a wall');
  const words = all.filter((row, i) => (i < first || i > last) && row.cells.some(isLabel));
  if (words.length > 0) notes.push(`${linesAre(words)} taken for a title, and not for a row.`);

  const inner = all.slice(first, last + 1);
  const filled = inner.filter((row) => !isEmpty(row));
  const left = Math.min(...filled.map(({ cells }) => cells.findIndex((cell) => cell !== '')));
  const right = Math.max(...filled.map(({ cells }) => cells.findLastIndex((cell) => cell !== '')));
  // In a sheet that leaves its ground empty, a row of separators is ground too.
  const leavesGroundEmpty = filled
    .slice(1)
    .some(({ cells }) => cells.slice(left, right + 1).includes(''));
  const rows = leavesGroundEmpty ? inner.filter(({ cells }) => cells.length > 1) : filled;
  const skipped = leavesGroundEmpty ? [] : inner.filter(isEmptySheetRow);
  if (skipped.length > 0)
    notes.push(`${linesAre(skipped)} empty, and passed over. Write a 1 to make a row of ground.`);
  // Where ground has no mark of its own, the empty cells that are cut from the end may have been ground.
  const mayEndInGround =
    leavesGroundEmpty || filled.every(({ cells }) => cells.every((cell) => /^#?$/.test(cell)));
  const endsEmpty =
    all.slice(last + 1).some(isEmptySheetRow) || rows.some(({ cells }) => cells.length > right + 1);
  if (mayEndInGround && endsEmpty)
    notes.push('The last rows or columns are empty, and passed over. Write a 1 to keep them.');
  if (left > 0 || all.slice(0, first).some(isEmptySheetRow))
    notes.push(`Tile (0, 0) is cell ${left + 1} of line ${rows[0].line}, where the map begins.`);
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(left, right + 1) }));
}

/** Drops a first column of names, or a first row and column that count the others. */
function withoutLabels(rows: Row[], notes: string[]): Row[] {
  const counts = (cells: readonly string[]): boolean =>
    cells.length > 1 && cells.every((cell, i) => cell === String(Number(cells[0]) + i));
  const [corner, ...across] = rows[0].cells;
  const down = rows.slice(1).map(({ cells }) => cells[0]);
  const isNumbered =
    (corner === '' || isLabel(corner)) && counts(across) && (counts(down) || down.every(isLabel));
  const isNamed =
    rows.length > 1 &&
    across.length > 0 &&
    isLabel(corner) &&
    down.every(isLabel) &&
    new Set(down).size === down.length &&
    !down.includes(corner);
  if (!isNumbered && !isNamed) return rows;
  notes.push(`The first ${isNumbered ? 'row and column are' : 'column is'} taken for labels.`);
  return rows.slice(Number(isNumbered)).map(({ line, cells }) => ({ line, cells: cells.slice(1) }));
}
