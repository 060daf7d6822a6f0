import { parseSave, printSave, type Save } from './save-format.ts';
import { KeyedStorage } from './keyed-storage.ts';

/** The entries of a save, in the browser's storage. */
export class SaveStorage extends KeyedStorage<Save, Partial<Save>> {
  constructor(storage: () => Storage) {
    super(storage, { prefix: 'lost-astronaut/', parse: parseSave, print: printSave });
  }
}
