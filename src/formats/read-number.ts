/** A number as someone typed it, or what is wrong with it. */
export type Reading = { readonly value: number } | { readonly problem: string };

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
/** Matches numbers such as "1 500" or "1,000,000", whose separator cannot be a decimal mark. */
const GROUPED = /^[1-9]\d{0,2}(( \d{3})+|(,\d{3}){2,}|(\.\d{3}){2,})$/;
/** "1,500" and "1.500" are each one and a half in some countries, and fifteen hundred in others. */
const AMBIGUOUS = /^\+?[1-9]\d{0,2}[.,]\d{3}$/;

/** Reads a decimal number, with a point or a comma. */
export function readNumber(typed: string): Reading {
  // Normalising turns full-width digits and no-break spaces into plain ones.
  const text = typed.normalize('NFKC').replace('−', '-').trim();
  if (text === '') return { problem: 'Type a number' };
  const grouped = Number(text.replace(/\D/g, ''));
  if (GROUPED.test(text)) return { value: grouped };
  if (!DECIMAL.test(text)) return { problem: `“${text}” is not a number` };
  const value = Number(text.replace(',', '.'));
  if (!AMBIGUOUS.test(text)) return { value };
  return { problem: `${text} could mean ${value} or ${grouped}. Type the one that you mean` };
}
