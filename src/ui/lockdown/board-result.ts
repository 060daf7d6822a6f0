import { leadFor, medalForLead, type Medal } from '../../sim/medal.ts';
import { button, formatAir } from '../dom.ts';
import { note, primary, row, showDialog } from '../menus/dialog.ts';
import { scorecard, type Score } from '../menus/scorecard.ts';
import { copyResultRow } from '../menus/win-screen.ts';
import { capitalised, counted } from '../text-format.ts';

/** How a board was won. Leads are in ticks. */
export interface BoardWin {
  readonly eyebrow: string;
  readonly name: string;
  readonly lead: number;
  /** The best that there is. It is unknown if the solver gave up. */
  readonly bestLead: number | undefined;
  /** The player's best before this launch. */
  readonly leadBefore: number | undefined;
  readonly hinted: boolean;
  readonly isEdited: boolean;
  /** For today's board: how many days in a row have been won. */
  readonly streak?: number;
  /** The address that opens the board for anyone. */
  readonly link: string;
}

/** Shows the result of a launch that won. Short of gold, it expects the player to go on improving. */
export function showBoardResult(
  win: BoardWin,
  [nextName, goOn]: readonly [name: string, action: () => void],
): HTMLDialogElement {
  const medal = medalOf(win);
  const stay = button(medal === 'gold' ? 'Stay here' : 'Keep improving', () => dialog.close());
  const onward = button(nextName, goOn);
  const dialog = showDialog(
    { kind: 'win', eyebrow: `${win.eyebrow} · ${win.name}`, title: 'Pod away' },
    scorecard(scoreOf(win)),
    ...(win.streak ? [note(`Your streak is ${counted(win.streak, 'day')}.`)] : []),
    ...(medal ? [copyResultRow(shareLine(win, medal))] : []),
    medal === 'gold' ? row(primary(onward), stay) : row(primary(stay), onward),
  );
  return dialog;
}

export function medalOf({ lead, bestLead, isEdited }: BoardWin): Medal | undefined {
  return isEdited || bestLead === undefined ? undefined : medalForLead(lead, bestLead);
}

function scoreOf(win: BoardWin): Score {
  const { lead, bestLead, leadBefore, isEdited } = win;
  const medal = medalOf(win);
  const isBest = !isEdited && lead > (leadBefore ?? 0);
  return {
    medal,
    figures: [
      ['Lead', lead],
      ['Possible', bestLead],
      [isBest && leadBefore ? 'New best' : 'Your best', isBest ? lead : leadBefore],
    ],
    gauge: medal && gaugeOf(lead, bestLead!),
    verdict: `${verdictOf(win)}${win.hinted ? ' A hint was used.' : ''}`,
  };
}

function gaugeOf(lead: number, best: number): Score['gauge'] {
  const silver = leadFor('silver', best);
  const needle =
    lead >= silver ? 1.05 + (0.9 * (best - lead)) / (best - silver) : 2.95 - (0.9 * lead) / silver;
  return {
    gold: formatAir(best),
    silver: `≥ ${formatAir(silver)}`,
    needle: lead >= best ? 0.5 : needle,
    isMoreBetter: true,
  };
}

function verdictOf({ lead, bestLead, isEdited }: BoardWin): string {
  if (isEdited)
    return 'This board was edited in the Nav console, so it earns no medal and is not recorded.';
  if (bestLead === undefined) return 'The solver could not find this board’s best lead.';
  if (lead >= bestLead) return 'No layout does better.';
  const next = lead >= leadFor('silver', bestLead) ? 'gold' : 'silver';
  const needed = leadFor(next, bestLead);
  return `${capitalised(next)} needs a lead of ${formatAir(needed)}: find ${formatAir(needed - lead)} more.`;
}

/** One line to paste to a friend. It gives nothing of the layout away. */
function shareLine({ eyebrow, lead, hinted, link }: BoardWin, medal: Medal): string {
  const score = `lead ${formatAir(lead)}${hinted ? ', with a hint' : ''}`;
  return ['Lost Astronaut', eyebrow, capitalised(medal), score, link].join(' · ');
}
