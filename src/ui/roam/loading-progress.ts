import { byId, element, setText } from '../dom.ts';

/** How far the building of a station has got. */
export class LoadingProgress {
  private readonly words = element('span');
  private readonly bar = element('progress', { value: 0 });
  private readonly panel = element('label', { id: 'loading-progress' }, this.words, this.bar);

  constructor() {
    byId('frame').append(this.panel);
  }

  show(words: string, share: number): void {
    setText(this.words, words);
    this.bar.value = share;
  }

  remove(): void {
    this.panel.remove();
  }
}
