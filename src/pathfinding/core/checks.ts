/** A value as an error message shows it: '3' and 3 must not look alike. */
export function shown(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

export function checkId(id: number, size: number, role: string): void {
  if (!Number.isInteger(id) || id < 0 || id >= size) {
    throw new RangeError(`${role} ${shown(id)} is outside the map, whose IDs are 0 to ${size - 1}`);
  }
}

export function checkCount(count: number, name: string): void {
  if (!Number.isInteger(count) || count < 1) {
    throw new RangeError(`${name} must be a whole number above 0, not ${shown(count)}`);
  }
}

/** For a link, an edge, a budget or a penalty. */
export function checkAmount(amount: number, name: string): void {
  if (typeof amount !== 'number' || !(amount >= 0)) {
    throw new RangeError(`${name} must be 0 or more, not ${shown(amount)}`);
  }
}

/** An option is honoured or refused, never ignored: that catches misspellings too. */
export function checkOptions(options: object, known: readonly string[], user: string): void {
  for (const name in options) {
    if (known.includes(name) || options[name as keyof object] === undefined) continue;
    throw new TypeError(`${user} has no option ${shown(name)}; it takes ${known.join(', ')}`);
  }
}
