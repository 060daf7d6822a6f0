import { expect, test } from 'vitest';
import { isKey } from '../../../src/ui/access/key-layout.ts';

const GAME_KEYS = 'A B C E F G H I L M Q R Y Z 1 2 3 4 ? + -'.split(' ');

/** What the press types, its place on a US keyboard, and the game's keys that it stands for. */
const PRESSES: Record<string, [key: string, place: string, meant: string][]> = {
  US: [
    ['z', 'KeyZ', 'Z'],
    ['Q', 'Shift KeyQ', 'Q'],
    ['!', 'Shift Digit1', ''],
    ['/', 'Slash', ''],
    ['2', 'Numpad2', '2'],
    ['ArrowDown', 'Numpad2', ''],
  ],
  Russian: [
    ['я', 'KeyZ', 'Z'],
    ['Я', 'Shift KeyZ', 'Z'],
    ['й', 'KeyQ', 'Q'],
    ['р', 'KeyH', 'H'],
    ['с', 'KeyC', 'C'],
    ['?', 'Shift Digit7', '?'],
    [',', 'Shift Slash', ''],
  ],
  Greek: [
    ['ζ', 'KeyZ', 'Z'],
    [';', 'KeyQ', 'Q'],
    [':', 'Shift KeyQ', 'Q'],
  ],
  Hebrew: [
    ['ז', 'KeyZ', 'Z'],
    ['/', 'KeyQ', 'Q'],
  ],
  Arabic: [
    ['ئ', 'KeyZ', 'Z'],
    ['~', 'Shift KeyZ', 'Z'],
    ['لا', 'KeyB', 'B'],
    ['\u064e', 'Shift KeyQ', 'Q'],
    ['؟', 'Shift Slash', '?'],
    ['ظ', 'Slash', ''],
    ['٢', 'Digit2', '2'],
  ],
  Thai: [
    ['ๆ', 'KeyQ', 'Q'],
    ['ข', 'Minus', '-'],
    ['ช', 'Equal', '+'],
  ],
  AZERTY: [
    ['a', 'KeyQ', 'A'],
    ['q', 'KeyA', 'Q'],
    ['z', 'KeyW', 'Z'],
    ['w', 'KeyZ', ''],
    ['m', 'Semicolon', 'M'],
    [',', 'KeyM', ''],
    ['?', 'Shift KeyM', '?'],
    ['&', 'Digit1', '1'],
    ['é', 'Digit2', '2'],
    ['2', 'Shift Digit2', '2'],
    ['-', 'Digit6', '-'],
    [')', 'Minus', ''],
    ['€', 'KeyE', ''],
  ],
  QWERTZ: [
    ['z', 'KeyY', 'Z'],
    ['y', 'KeyZ', 'Y'],
    ['ß', 'Minus', ''],
    ['-', 'Slash', '-'],
    ['Dead', 'Equal', ''],
  ],
  Swiss: [['+', 'Shift Digit1', '+']],
  Czech: [
    ['+', 'Digit1', '1 +'],
    ['ě', 'Digit2', '2'],
  ],
  Dvorak: [
    ['z', 'Slash', 'Z'],
    [';', 'KeyZ', ''],
    ['.', 'KeyE', ''],
    ["'", 'KeyQ', ''],
    ['p', 'KeyR', ''],
  ],
  'Turkish F': [['ğ', 'KeyE', '']],
};

test.each(Object.entries(PRESSES))('keys mean what a player on %s expects', (_, presses) => {
  for (const [key, place, meant] of presses) {
    const press = { key, code: place.replace('Shift ', ''), shiftKey: place.startsWith('Shift') };
    expect(GAME_KEYS.filter((each) => isKey(press, each)).join(' '), place).toBe(meant);
  }
});
