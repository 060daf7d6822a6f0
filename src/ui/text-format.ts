export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

export function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** As in "no runs", "1 run" and "2 runs". */
export function counted(count: number, noun: string): string {
  return `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;
}
