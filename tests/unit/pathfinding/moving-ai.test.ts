import { expect, test } from 'vitest';
import { parseMovingAiMap } from '../../../src/pathfinding/grid/moving-ai.ts';
import { Pathfinder } from '../../../src/pathfinding/index.ts';
import { sketch } from '../../support/maps.ts';

const CLEAN = 'type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n';

function read(text: string) {
  const grid = parseMovingAiMap(text);
  const costs = Array.from({ length: grid.size }, (_, id) => grid.costAt(id));
  return { width: grid.width, height: grid.height, costs, diagonals: grid.diagonals };
}

test.each([
  ['nothing unusual', CLEAN],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['no final newline', CLEAN.trimEnd()],
  ['capitals', CLEAN.toUpperCase()],
  ['small letters', CLEAN.toLowerCase()],
  ['its header in another order', 'width 4\ntype octile\nheight 2\nmap\n.GS@\nOTW.'],
  ['indents and trailing spaces', CLEAN.replaceAll('\n', ' \n\t')],
  ['wide gaps', CLEAN.replaceAll(' ', '\t\u00a0 ')],
  ['spaces between cells', CLEAN.replace('.GS@', '. G S @')],
  ['blank lines', `\n${CLEAN.replaceAll('\n', '\n\n')}`],
])('a map with %s is read cell for cell', (_, text) => {
  expect(read(text)).toEqual(sketch('...#/##..'));
});

test.each([
  [CLEAN, '', 'Line 1: the text ends before the line "map"'],
  ['map\n.GS@\nOTW.\n', '', 'Line 3: the text ends before the line "map"'],
  ['map\n', '', 'Line 4: expected "type", "height", "width" or "map", not ".GS@"'],
  ['height', 'hieght', 'Line 2: expected "type", "height", "width" or "map", not "hieght 2"'],
  ['octile', 'hex', 'Line 1: the type must be "octile", not "hex"'],
  ['width 4\n', '', 'Line 3: the header ends without giving the width'],
  ['width', 'height', 'Line 3: the height is given twice'],
  ['.GS@', '.GS', 'Line 5: the row is 3 wide, not 4'],
  ['OTW.', 'OTW..', 'Line 6: the row is 5 wide, not 4'],
  ['OTW.\n', '', 'Line 5: the map ends after 1 of its 2 rows'],
  ['.GS@\nOTW.\n', '', 'Line 4: the map ends after 0 of its 2 rows'],
  ['OTW.', 'OTW.\n....', 'Line 7: "...." follows the last of 2 rows'],
  ['OTW.', '\r\n\rOT#.', 'Line 8: the cell at x = 2 is "#", not one of . G S @ O T W'],
  ['2', '4194305', 'Line 2: 4×4194305 is over the limit of 16777216 cells'],
  ['4', '99999999999', 'Line 3: 99999999999×2 is over the limit of 16777216 cells'],
])('%j changed to %j is refused by line and cause', (part, fault, message) => {
  expect(() => read(CLEAN.replace(part, fault))).toThrow(new SyntaxError(message));
});

test.each(['0', '-4', '4.5', '4 4', '4px', '0x4', ''])('a width of %j is refused', (width) => {
  expect(() => read(CLEAN.replace('4', width))).toThrow(
    `Line 3: the width must be a whole number above 0, not "${width}"`,
  );
});

test.each([
  ['\x1b', '"\\u001b"'],
  ['\x9b', '"\\u{9b}"'],
  ['\u202e', '"\\u{202e}"'],
  ['🚀', '"🚀"'],
])('an error shows a stray character so that it can be read (%#)', (stray, shown) => {
  expect(() => read(CLEAN.replace('G', stray))).toThrow(`x = 1 is ${shown},`);
});

test('water can be crossed and left, but not entered from land', () => {
  const finder = new Pathfinder(
    parseMovingAiMap('type octile\nheight 2\nwidth 4\nmap\n.WW.\n....'),
  );
  expect(finder.find(1, 3).nodes).toEqual([1, 2, 3]);
  expect(finder.find(0, 3).nodes).toEqual([0, 4, 5, 6, 7, 3]);
  expect(finder.find(4, 1).status).toBe('unreachable');
});

test('an error cuts long text short', () => {
  expect(() => read('x'.repeat(100_000))).toThrow(/^Line 1: .* not "x{40}…"$/);
});

test('bytes are refused with what is wanted instead', () => {
  expect(() => read(Buffer.from(CLEAN) as never)).toThrow('as a string');
});
