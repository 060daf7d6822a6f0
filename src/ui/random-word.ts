/** A few random letters and digits, for a seed or a key. */
export function randomWord(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
