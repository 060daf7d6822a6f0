import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldWord, idOfSignal, signalOf } from '../../../src/station/signal-id.ts';
import { findLevel } from '../../../src/ui/menus/level-list.ts';
import { parseSave, printSave } from '../../../src/ui/saves/save-format.ts';
import { SaveStorage } from '../../../src/ui/saves/save-storage.ts';
import { Saves } from '../../../src/ui/saves/saves.ts';
import { storageOf } from '../../support/storage.ts';

// A signal's level follows from its ID, so the right-hand column must never change.
test.each([
  ['café', 'café'],
  ['Straße', 'strasse'],
  ['İstanbul', 'istanbul'],
  ['ışık', 'işik'],
  ['Ёлка', 'ёлка'],
  ['п’ять', 'пять'],
  ['οδός', 'οδός'],
  ['宇宙', '宇宙'],
  ['ステーション', 'ステーション'],
  ['우주', '우주'],
  ['अंतरिक्ष', 'अंतरिक्ष'],
  ['می\u200cروم', 'میروم'],
  ['Ｏｒｉｏｎ７', 'orion7'],
  ["o'clock", 'oclock'],
  ['é'.repeat(24), 'é'.repeat(24)],
])('the seed %s is %s in any case and normal form, in an address and a save', (word, seed) => {
  const id = `easy-${seed}`;
  const cases = [word, word.toUpperCase(), word.toLowerCase(), word.toLocaleUpperCase('tr')];
  for (const typed of cases.flatMap((it) => [it.normalize('NFC'), it.normalize('NFD')]))
    expect(findLevel(`easy-${typed}`)?.id).toBe(id);
  expect(parseSave(printSave({ place: id.toUpperCase().normalize('NFD') })).place).toBe(id);

  const storage = storageOf({});
  const edition = { level: id, fingerprint: 'abc' };
  const saves = new Saves(new SaveStorage(storage));
  saves.record([{ level: id, medal: 'gold', used: 9 }]);
  saves.keep(edition, [{ move: 7 }]);
  const later = new Saves(new SaveStorage(storage));
  expect([later.results().get(id)?.used, later.turnsOn(edition)]).toEqual([9, [{ move: 7 }]]);
});

test('a seed of a to z and digits is its own spelling', () => {
  const property = fc.property(fc.stringMatching(/^[a-z\d]{1,24}$/), (seed) => {
    expect(findLevel(`Hard ${seed.toUpperCase()}`)?.id).toBe(`hard-${seed}`);
  });
  fc.assert(property, { seed: 1 });
});

test('every letter that has a case gives one ID, which reads back as itself', () => {
  const wrong: string[] = [];
  for (let code = 0; code < 0x20000; code++) {
    const letter = String.fromCodePoint(code);
    if (!/\p{Cased}/u.test(letter)) continue;
    const forms = [letter, letter.toUpperCase(), letter.toLowerCase(), foldWord(letter)];
    const ids = forms
      .flatMap((it) => [it, it.normalize('NFD')])
      .map((it) => findLevel(`easy-${it}`)?.id);
    const [id] = ids;
    if (new Set(ids).size > 1 || (id && idOfSignal(signalOf(id)!) !== id)) wrong.push(letter);
  }
  expect(wrong).toEqual([]);
});

test.each(['a/b', 'a+', '<b>', 'a&b=c', '🚀', '\u200d', 'é'.repeat(25)])(
  '%s is no seed',
  (word) => {
    expect(findLevel(`easy-${word}`)).toBeUndefined();
    expect(() => parseSave(printSave({ place: `easy-${word}` }))).toThrow(/^place: write the ID/);
  },
);
