import { button, byId, element, setText, withKey } from '../dom.ts';
import { showLabel } from './preview-label.ts';

const NOTICE_MS = 4500;

interface Loss {
  readonly title: string;
  readonly cause: string;
  readonly undo: () => void;
  readonly restart: () => void;
}

/** The text over the canvas: the title, the log, tips, hints, warnings and the card shown on a loss. */
export class Hud {
  onWarn?: () => void;
  private noticeTimer = 0;

  showTitle(eyebrow: string, name: string): void {
    setText(byId('eyebrow'), eyebrow);
    setText(byId('title'), name);
  }

  /** For the browser's tab and history. */
  namePage(name: string): void {
    document.title = `${name} · Lost Astronaut`;
  }

  /** The level's entry in the station log. */
  showLog(text: string): void {
    setText(byId('log'), text);
  }

  /** The one line that tells the player what to do. */
  showTip(text: string): void {
    setMessage('tip', text);
  }

  /** A hint, which stands in for that line until it is taken away. */
  showHint(text: string): void {
    if (text) this.clearWarning();
    setMessage('advice', text);
  }

  /** Says for a few seconds why something was refused. */
  warn(text: string): void {
    setMessage('notice', text);
    this.onWarn?.();
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => this.clearWarning(), NOTICE_MS);
  }

  clearWarning(): void {
    setMessage('notice', '');
  }

  showLoss(loss: Loss | undefined): void {
    const card = byId('loss');
    if (card.contains(document.activeElement)) byId('stage').focus();
    if (!loss) return card.replaceChildren();
    card.replaceChildren(
      element('div', {}, element('h2', {}, loss.title), element('p', {}, loss.cause)),
      withKey(button('Undo that move', loss.undo), 'Z'),
      withKey(button('Start over', loss.restart), 'R'),
    );
    // Focus the card and not a button, or a Space meant to skip the move would undo it before it is
    // read.
    if (document.activeElement === byId('stage')) card.focus();
  }

  /** Takes away everything that belongs to a level. */
  clear(): void {
    for (const id of ['actions', 'legend', 'tip', 'advice', 'tags']) byId(id).replaceChildren();
    this.clearWarning();
    this.showLog('');
    this.showLoss(undefined);
    byId('gauges').hidden = true;
    showLabel(undefined);
  }
}

/** A new span starts the line's animation again, which draws the eye. */
function setMessage(id: string, text: string): void {
  byId(id).replaceChildren(...(text ? [element('span', {}, text)] : []));
}
