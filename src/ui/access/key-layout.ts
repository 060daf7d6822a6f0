type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** A letter, vowel mark or digit of another script. Punctuation belongs to the script "Common". */
const NON_LATIN = /^[^\p{Script=Latin}\p{Script=Common}]/u;

/** Punctuation that the Greek, Hebrew, Arabic and Thai layouts have on keys that the game uses. */
const NON_LATIN_PUNCTUATION: Readonly<Record<string, string | undefined>> = {
  KeyQ: ';:/',
  KeyZ: '~(',
  Slash: '؟',
};

/**
 * Whether a press stands for `wanted`, in either case. What the key types always counts, so on Dvorak
 * or AZERTY a letter is where it is printed. Where a layout cannot type the game's keys, the key's
 * position on a US keyboard counts too.
 */
export function isKey(press: KeyPress, wanted: string): boolean {
  return [press.key, keyByPosition(press)].some(
    (key) => key?.toLowerCase() === wanted.toLowerCase(),
  );
}

function keyByPosition({ key, code, shiftKey }: KeyPress): string | undefined {
  // AZERTY and Czech type digits only with Shift.
  if (code.startsWith('Digit')) return shiftKey ? undefined : code.slice('Digit'.length);
  const isNonLatin = NON_LATIN.test(key) || NON_LATIN_PUNCTUATION[code]?.includes(key);
  if (!isNonLatin) return undefined;
  if (code.startsWith('Key')) return code.slice('Key'.length);
  if (code === 'Minus') return '-';
  if (code === 'Equal') return '+';
  return code === 'Slash' && shiftKey ? '?' : undefined;
}
