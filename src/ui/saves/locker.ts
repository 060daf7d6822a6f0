import { parseSave, printSave, type Save } from './format.ts';
import { Shelf } from './shelf.ts';

/** Named parts of a save, in the browser's storage. */
export class Locker extends Shelf<Save, Partial<Save>> {
  constructor(storage: () => Storage) {
    super(storage, { prefix: 'lost-astronaut/', parse: parseSave, print: printSave });
  }
}
