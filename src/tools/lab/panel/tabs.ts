import type { FolderApi, TabApi, TabPageApi } from '@tweakpane/core';
import { TABS } from '../lab-setup.ts';

type Title = (typeof TABS)[number];

/** Tweakpane's tabs, by title. */
export class Tabs {
  private readonly tab: TabApi;

  constructor(pane: FolderApi) {
    this.tab = pane.addTab({ pages: TABS.map((title) => ({ title })) });
    this.markCurrent();
    this.tab.on('select', () => this.markCurrent());
  }

  get current(): Title {
    return TABS[this.tab.pages.findIndex(({ selected }) => selected)];
  }

  set current(title: Title) {
    this.page(title).selected = true;
  }

  page(title: Title): TabPageApi {
    return this.tab.pages[TABS.indexOf(title)];
  }

  /** Inserts content that several tabs share, just under the row of tab titles. */
  underTitles(...content: HTMLElement[]): void {
    this.titles.after(...content);
  }

  private get titles(): Element {
    return this.tab.element.firstElementChild!;
  }

  private markCurrent(): void {
    this.titles
      .querySelectorAll('button')
      .forEach((button, i) => (button.ariaCurrent = String(TABS[i] === this.current)));
  }
}
