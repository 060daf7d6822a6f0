import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

export type Insets = Record<'top' | 'right' | 'bottom' | 'left', number>;

/** What axe finds, with all of its default rules. */
export async function violations(page: Page): Promise<string[]> {
  const found = await new AxeBuilder({ page }).analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
  );
}

/** Controls that are too small for a finger, and anything that is off the screen or under a notch. */
export function misfits(page: Page, insets: Insets): Promise<string[]> {
  return page.evaluate(({ top, right, bottom, left }) => {
    const found: string[] = [];
    const shown = (selector: string) =>
      [...document.querySelectorAll(selector)].filter((it) =>
        it.checkVisibility({ visibilityProperty: true }),
      );
    const report = (it: Element, problem: string) =>
      found.push(`${it.outerHTML.slice(0, 120)} ${problem}`);

    const controls = shown('button, a, input, select, textarea, summary');
    if (controls.length === 0 && !document.getElementById('loading')) found.push('No controls');
    for (const control of controls) {
      // A press on a label is a press on its control.
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
      if (Math.min(width, height) < 43.99) report(control, `is ${width} × ${height}`);
    }

    // What is in a dialog or a panel scrolls, so it is they that have to fit.
    for (const it of shown(
      'dialog, aside, #hud > :not(#announcer) :is(button, h1, p, canvas), #loading :is(button, p)',
    )) {
      const box = it.getBoundingClientRect();
      const gaps = [
        box.top - top,
        box.left - left,
        innerWidth - right - box.right,
        innerHeight - bottom - box.bottom,
      ];
      if (Math.min(...gaps) < -0.5) report(it, `is outside the safe area: ${gaps.join(' ')}`);
      if (it.matches('dialog, aside') && it.scrollWidth > it.clientWidth)
        report(it, 'scrolls sideways');
    }
    return found;
  }, insets);
}
