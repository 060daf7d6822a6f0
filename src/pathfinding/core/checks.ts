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
