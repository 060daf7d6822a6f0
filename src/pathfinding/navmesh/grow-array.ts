/** A copy of `array` with twice the room. */
export function growArray<T extends Int32Array | Float64Array>(
  array: T,
  Type: new (length: number) => T,
): T {
  const copy = new Type(2 * array.length);
  copy.set(array);
  return copy;
}
