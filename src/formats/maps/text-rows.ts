import { dsvFormat } from 'd3-dsv';
import { FormatError } from '../format-error.ts';
import { MAX_MAP_SIDE } from './map-file.ts';

export interface Row {
  /** Counted from 1, as an editor does. */
  readonly line: number;
  readonly cells: string[];
}

/** In order of preference: a sheet with semicolons or tabs may have decimal commas. */
const SEPARATORS = ['\t', ';', '|', ','];
/** Room for titles, labels and a blank line after every row. */
const MAX_LINES = 2 * MAX_MAP_SIDE + 64;

/** Splits a sheet or a text grid into cells: at its separator, at spaces, or into single characters. */
export function splitIntoRows(text: string): Row[] {
  if (text.includes('\0'))
    throw new FormatError('Line 1', 'it is not plain text. Save it as UTF-8');
  // Tabs at the end are empty cells.
  const end = Math.max(text.trimEnd().length, text.lastIndexOf('\t') + 1);
  const lines = text
    .slice(0, end)
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES)
    throw new Error(`The map is over the limit of ${MAX_MAP_SIDE} rows`);
  const declared = /^"?sep=(.)"?$/i.exec(lines[0])?.[1];
  if (declared) lines[0] = '';
  const written = lines.map((line) => line.trim()).filter((line) => line !== '');
  // A title may have no separator, or the wrong one.
  const drawn = written.filter((line) => !isProse(line));
  const delimiter =
    declared ?? SEPARATORS.find((mark) => drawn.some((line) => line.includes(mark)));
  if (delimiter) return parseSheet(lines.join('\n'), delimiter);

  const isSpaced =
    drawn.some((line) => /\S\s+\S/.test(line)) && !drawn.some((line) => /#\S|\S#|\.\./.test(line));
  const hasGaps = !isSpaced && drawn.some((line) => /\s/.test(line));
  const width = Math.max(...lines.map((line) => (isProse(line) ? 0 : line.trimEnd().length)));
  return lines.map((line, i) => {
    if (line.trim() === '' || isProse(line)) return { line: i + 1, cells: [line.trim()] };
    if (line.length > 32 * MAX_MAP_SIDE) throw tooWide(i + 1);
    if (isSpaced) return { line: i + 1, cells: line.trim().split(/\s+/) };
    // Where spaces are ground, an editor may have cut them from the end of a row.
    const row = hasGaps ? line.trimEnd().padEnd(Math.min(width, MAX_MAP_SIDE + 1)) : line.trim();
    return { line: i + 1, cells: Array.from(row, (character) => character.trim()) };
  });
}

/** A title or a remark has a word in it, and no run of cells. */
function isProse(line: string): boolean {
  return /\p{L}{3}/u.test(line) && !/##|[,;\t|] *"?[#\d.][\d.,]*"? *[,;\t|]/.test(line);
}

function parseSheet(text: string, delimiter: string): Row[] {
  return dsvFormat(delimiter).parseRows(text, (cells, i) => {
    if (cells.length > 2 * MAX_MAP_SIDE) throw tooWide(i + 1);
    return { line: i + 1, cells: cells.map((cell) => cell.trim()) };
  });
}

function tooWide(line: number): FormatError {
  return new FormatError(`Line ${line}`, `the row is over the limit of ${MAX_MAP_SIDE} cells`);
}
