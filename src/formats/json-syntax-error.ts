import { FormatError } from './format-error.ts';

const SPACE = /[ \t\r\n]*/y;
const STRING = String.raw`"[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*`;
const NUMBER = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?`;
const UNCLOSED_STRING = new RegExp(STRING, 'y');
const PLAIN_VALUE = new RegExp(`${NUMBER}|true|false|null`, 'y');

/** Where and why JSON.parse refused a text. Engines differ in their words, and often give no place. */
export function jsonSyntaxError(text: string): FormatError {
  if (text.trim() === '') return new FormatError('Line 1', 'the text is empty');
  let offset = text.length - text.trimStart().length;
  const skip = (pattern: RegExp): boolean => {
    pattern.lastIndex = offset;
    const isThere = pattern.test(text);
    if (isThere) offset = pattern.lastIndex;
    return isThere;
  };
  const take = (mark: string): boolean => skip(SPACE) && text[offset] === mark && ++offset > 0;
  const expected = (what: string): FormatError => {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    const found = offset < text.length ? `found ${JSON.stringify(text[offset])}` : 'the text ends';
    return new FormatError(
      `Line ${lines.length}, column ${lines.at(-1)!.length + 1}`,
      `JSON needs ${what} here, but ${found}`,
    );
  };

  const closers: string[] = [];
  for (;;) {
    if (closers.at(-1) === '}') {
      if (!(skip(SPACE) && skip(UNCLOSED_STRING))) return expected('a name in double quotes');
      if (text[offset] !== '"') return expected('a closing quote');
      offset++;
      if (!take(':')) return expected('a colon');
    }
    const closer = take('{') ? '}' : take('[') ? ']' : undefined;
    if (closer && !take(closer)) {
      closers.push(closer);
      continue;
    }
    if (!closer && skip(UNCLOSED_STRING)) {
      if (text[offset] !== '"') return expected('a closing quote');
      offset++;
    } else if (!closer && !skip(PLAIN_VALUE)) return expected('a value');
    while (closers.length > 0 && take(closers.at(-1)!)) closers.pop();
    if (closers.length === 0 && skip(SPACE)) return expected('nothing more');
    if (!take(',')) return expected(`a comma or ${closers.at(-1)}`);
  }
}
