export const MAX_COST = 1_000_000;

/** A cost as the player typed it, or what is wrong with it. */
export function readCost(typed: string): { cost: number } | { problem: string } {
  const text = typed.trim();
  if (text === '') return { problem: 'Type a cost, such as 2.5' };
  // "1,500" is one and a half in some countries and fifteen hundred in others.
  if (text.includes(',')) return { problem: `Write ${text} with a point and no comma, as in 2.5` };
  const cost = Number(text);
  if (Number.isNaN(cost)) return { problem: `“${text}” is not a number` };
  if (cost <= 0) return { problem: `A cost must be above 0, not ${text}` };
  if (cost > MAX_COST) return { problem: `${text} is over ${MAX_COST}; use the Wall brush` };
  return { cost };
}
