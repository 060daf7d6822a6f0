import type { BoardPlay, Proposal } from '../../sim/lockdown/board-play.ts';
import type { PieceRefusal } from '../../sim/lockdown/board.ts';
import type { PieceKind } from '../../sim/lockdown/layout.ts';
import { finishOf, type Race } from '../../sim/lockdown/race.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';
import { sentences } from '../../ui/access/screen-reader.ts';
import { formatAir } from '../../ui/dom.ts';
import { doomText } from '../../ui/hud/route-tags.ts';
import type { Label } from '../../ui/hud/preview-label.ts';
import { formatLead } from '../../ui/lockdown/lead-gauge.ts';
import { nameOf } from '../puzzle/walker-messages.ts';

export const PIECE_NAMES: Readonly<Record<PieceKind, string>> = { crate: 'Crate', plate: 'Plate' };

/** For a board with no tip of its own. */
export const TIPS = {
  usual: 'Set down your pieces, then launch. Get the crew there alive, far ahead of the Janitor.',
  newcomer:
    'Set down pieces so that the crew beat the Janitor to the pod. New to this? See Boards.',
};

export function refusalText(station: Station, refusal: PieceRefusal): string {
  if (refusal.reason === 'no route') {
    const who = refusal.walker === 'janitor' ? 'the Janitor' : nameOf(station, refusal.walker);
    return `That would leave ${who} no way to the pod`;
  }
  return {
    'not bare plating': 'A piece goes only on bare deck plating',
    taken: 'There is a piece there already',
    'none left': 'No pieces are left. Drag one to move it, or pick it to take it back',
  }[refusal.reason];
}

/** How a launch would end, in a few words. */
export function statusText(station: Station, race: Race): string {
  const doomed = doomedIn(race);
  if (doomed.length > 1) return `${doomed.length} of the crew would die`;
  if (doomed.length > 0) return `${nameOf(station, doomed[0])} would die`;
  if (race.isWon) return 'A launch would win';
  return race.lead === 0 ? 'The Janitor wins a tie' : 'The Janitor is first';
}

export function lossText(station: Station, race: Race): string {
  const finish = finishOf(race);
  if (finish.cause === 'leak')
    return `${nameOf(station, finish.member)} took the cheapest way, through the leak. Make the safe way the cheaper one.`;
  return race.lead === 0
    ? 'A dead heat, and the Janitor wins those. Hold it up a little more.'
    : `The Janitor put the pod away, with ${formatAir(-race.lead)} to spare. Make its way dearer.`;
}

/** What a move would change. */
export function proposalWords(
  { race: before, station }: BoardPlay,
  { race, refusal, from, to }: Proposal,
): Pick<Label, 'text' | 'note' | 'warning'> {
  if (refusal) return { text: '', warning: refusalText(station, refusal) };
  const [was, now] = [doomedIn(before), doomedIn(race)];
  const names = (members: number[]): string => members.map((i) => nameOf(station, i)).join(' and ');
  const saved = was.filter((member) => !now.includes(member));
  const lost = now.filter((member) => !was.includes(member));
  const change =
    race.lead === before.lead
      ? 'Same lead'
      : `Lead ${formatLead(before.lead)} › ${formatLead(race.lead)}`;
  // A lead that cost a life was never a lead, so saving the last one is no step down from it.
  const lead = was.length > 0 && now.length === 0 ? `Lead ${formatLead(race.lead)}` : change;
  return {
    text: from && !to ? `Take back · ${lead}` : lead,
    note: saved.length > 0 ? `Saves ${names(saved)}` : undefined,
    warning: lost.length > 0 ? `Sends ${names(lost)} into a leak` : undefined,
  };
}

/** Everything that the routes and tags show, for a player who cannot see them. */
export function spokenRace(station: Station, race: Race): string {
  const crew = race.runners.map(({ arrival, safeWay }, i) =>
    safeWay
      ? `${nameOf(station, i)} would die: ${doomText({ hazard: 'leak', price: arrival, safePrice: safeWay.price })}`
      : `${nameOf(station, i)} arrives at ${formatAir(arrival)}`,
  );
  const janitor = `The Janitor arrives at ${formatAir(race.janitor.arrival)}`;
  return sentences(...crew, janitor, `Lead ${formatLead(race.lead)}`, statusText(station, race));
}

/** What is on a tile, and whose routes cross it. */
export function spokenCell(play: BoardPlay, cell: number): string {
  const { board, race, station } = play;
  const piece = play.pieceOn(cell);
  const walkers = [
    ...race.runners.map(({ route }, i) => ({ route, name: nameOf(station, i) })),
    { route: race.janitor.route, name: 'the Janitor' },
  ];
  const thing =
    (piece && PIECE_NAMES[piece.kind]) ??
    walkers.find(({ route }) => route[0] === cell)?.name ??
    (cell === board.station.pod ? 'Escape pod' : TERRAIN[station.terrainOn(cell)].name);
  const crossing = walkers.filter(({ route }) => route.indexOf(cell) > 0).map(({ name }) => name);
  return sentences(
    `${thing}, ${placeText(station, cell)}`,
    crossing.length > 0 && `On the route of ${crossing.join(' and ')}`,
  );
}

function placeText(station: Station, cell: number): string {
  return `column ${cell % station.width}, row ${Math.floor(cell / station.width)}`;
}

function doomedIn({ crew }: Race): number[] {
  return crew.flatMap(({ status }, i) => (status === 'dead' ? [i] : []));
}
