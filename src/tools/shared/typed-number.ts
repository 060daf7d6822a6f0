import { readNumber, type Reading } from '../../formats/read-number.ts';
import { chargedCost, MAX_COST } from '../../station/ticks.ts';

export interface Range {
  readonly min: number;
  readonly max: number;
}

export function readWithin(typed: string, { min, max }: Range): Reading {
  const reading = readNumber(typed);
  if ('problem' in reading || (reading.value >= min && reading.value <= max)) return reading;
  return { problem: `It must be from ${min} to ${max}, not ${typed.trim()}` };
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
