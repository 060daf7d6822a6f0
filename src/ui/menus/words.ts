export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

export function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
