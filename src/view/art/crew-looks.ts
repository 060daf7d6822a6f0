import { PALETTE } from './palette.ts';

/** What tells one of the crew from the others, on their suit, their name tag and their route. */
export interface CrewLook {
  /** Always a kind of orange, which is what marks them as crew. */
  readonly colour: string;
  readonly shade: string;
  readonly helmet: string;
  /** A polygon about the origin with a radius of about 1, as alternating x and y. */
  readonly emblem: readonly number[];
}

const LOOKS: readonly CrewLook[] = [
  {
    colour: PALETTE.crew,
    shade: '#ee7a26',
    helmet: PALETTE.crew,
    emblem: [0, -1.1, 1.1, 0.8, -1.1, 0.8],
  },
  {
    colour: '#ffcb94',
    shade: '#f59a4a',
    helmet: '#4b3a6b',
    emblem: [-0.8, -0.8, 0.8, -0.8, 0.8, 0.8, -0.8, 0.8],
  },
  { colour: '#ff8126', shade: '#cf5410', helmet: '#fff3e0', emblem: star(2, 0.75) },
  { colour: '#f0b060', shade: '#c47d2c', helmet: '#2f7f78', emblem: star(5, 0.5) },
];

/** A level with more crew than there are looks uses them again, and the name tags tell those apart. */
export function crewLook(member: number): CrewLook {
  return LOOKS[member % LOOKS.length];
}

/** `waist` is the radius between the points, as a share of theirs. */
function star(points: number, waist: number): number[] {
  return Array.from({ length: 2 * points }, (_, i) => {
    const radius = 1.3 * (i % 2 ? waist : 1);
    const angle = (Math.PI * i) / points;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  }).flat();
}
