import { TICKS_PER_COST, toTicks } from '../../station/ticks.ts';

export const MAX_COST = 1_000_000;

/** A number as the player typed it, or what is wrong with it. */
export type Reading = { readonly value: number } | { readonly problem: string };

export interface Range {
  readonly min: number;
  readonly max: number;
}

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
/** Matches numbers such as "1 500" or "1,000,000", whose separator cannot be a decimal mark. */
const GROUPED = /^[1-9]\d{0,2}(( \d{3})+|(,\d{3}){2,}|(\.\d{3}){2,})$/;
/** "1,500" and "1.500" are each one and a half in some countries, and fifteen hundred in others. */
const AMBIGUOUS = /^\+?[1-9]\d{0,2}[.,]\d{3}$/;

/** Reads a decimal number, with a point or a comma. */
function readNumber(typed: string): Reading {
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

export function readWithin(typed: string, { min, max }: Range): Reading {
  const reading = readNumber(typed);
  if ('problem' in reading || (reading.value >= min && reading.value <= max)) return reading;
  return { problem: `It must be from ${min} to ${max}, not ${typed.trim()}` };
}

/** What a straight step onto ground of some cost is charged: a whole number of ticks, and at least one. */
export function chargedCost(cost: number): number {
  return Math.max(1, toTicks(cost)) / TICKS_PER_COST;
}

/** Accepts only a cost that is charged as it is typed. */
export function readCost(typed: string): Reading {
  const reading = readNumber(typed);
  if ('problem' in reading) return reading;
  const [cost, text] = [reading.value, typed.trim()];
  if (cost <= 0) return { problem: `A cost must be above 0, not ${text}` };
  if (cost > MAX_COST) return { problem: `${text} is over ${MAX_COST}; use the Wall brush` };
  const charged = chargedCost(cost);
  if (cost === charged) return reading;
  return { problem: `Costs go in steps of 0.1. The nearest to ${text} is ${charged}` };
}
