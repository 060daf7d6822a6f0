import { box, disc, line, oval, polygon, ring, TURN, type Pen } from '../../shapes.ts';

/**
 * A design painted round the origin, out to `across` and `down` tiles at most. It is flat and faint, with
 * no shadow and no dark edge, since those say "solid".
 */
export type Marking = (pen: Pen, trim: string, across: number, down: number) => void;

const CHALK = '#fff8ec38';

function wheel(pen: Pen, count: number, paint: (index: number) => void): void {
  for (let i = 0; i < count; i++) {
    paint(i);
    pen.rotate(TURN / count);
  }
}

export const landingCircle: Marking = (pen, trim, across, down) => {
  const radius = Math.min(across, down) + 0.15;
  disc(pen, '#fff8ec14', 0, 0, radius);
  ring(pen, CHALK, 0.06, 0, 0, radius);
  wheel(pen, 12, () => ring(pen, `${trim}48`, 0.14, 0, 0, radius - 0.2, -0.16, 0.16));
  wheel(pen, 4, () => box(pen, CHALK, radius - 0.65, -0.04, 0.3, 0.08));
};

/** Thin enough for the plates to be counted through it. */
export const rug: Marking = (pen, trim, roomAcross, roomDown) => {
  const [across, down] = [roomAcross, roomDown].map((reach) => 0.3 + 0.55 * reach);
  box(pen, '#e8d4b450', -across, -down, 2 * across, 2 * down);
  for (let y = 0.05 - down; y < down - 0.04; y += 0.11)
    for (const x of [-across - 0.1, across]) box(pen, '#f4e4c880', x, y, 0.1, 0.035);
  for (const [inset, width] of [
    [0.14, 0.11],
    [0.27, 0.03],
  ]) {
    pen.strokeStyle = `${trim}58`;
    pen.lineWidth = width;
    pen.strokeRect(inset - across, inset - down, 2 * (across - inset), 2 * (down - inset));
  }
  const size = Math.min(0.5, across - 0.36, down - 0.36);
  const repeats = Math.floor((across - 0.35 - size) / (2 * size));
  for (let i = -repeats; i <= repeats; i++) {
    const x = 2 * size * i;
    for (const r of [size, size / 2]) polygon(pen, `${trim}26`, [x - r, 0, x, -r, x + r, 0, x, r]);
  }
};

export const ripples: Marking = (pen, trim, across, down) => {
  const radius = Math.min(across, down);
  disc(pen, `${trim}30`, 0, 0, radius * 0.12);
  wheel(pen, 2, () => {
    for (const share of [0.38, 0.66, 0.94])
      ring(pen, `${trim}30`, radius * 0.09, 0, 0, radius * share, -0.85, 0.85);
  });
};

/** Something was spilt, and nobody came to mop it up. */
export const puddle: Marking = (pen, _trim, across, down) => {
  const radius = Math.min(across, down, 1.4) * 0.5;
  pen.beginPath();
  for (let i = 0; i < 8; i++) {
    const [x, y] = [i * 0.26 * Math.cos(i * 2.4), i * 0.16 * Math.sin(i * 2.4)];
    pen.moveTo(x * radius, y * radius);
    pen.arc(x * radius, y * radius, radius * (0.85 - i * 0.11), 0, TURN);
  }
  pen.fillStyle = '#fff8ec2c';
  pen.fill();
};

export const compassRose: Marking = (pen, trim, across, down) => {
  const radius = Math.min(across, down);
  ring(pen, `${trim}40`, 0.05, 0, 0, radius * 0.8);
  wheel(pen, 8, (i) => {
    const [tip, waist] = [radius * (i % 2 ? 0.62 : 1.05), radius * 0.14];
    polygon(pen, `${trim}34`, [0, 0, tip, 0, waist, waist]);
    polygon(pen, '#fff8ec24', [0, 0, tip, 0, waist, -waist]);
  });
};

export const orrery: Marking = (pen, trim, across, down) => {
  oval(pen, `${trim}20`, 0, 0, across, down, 0);
  for (const share of [0.36, 0.62, 0.88]) {
    pen.beginPath();
    pen.ellipse(0, 0, across * share, down * share, 0, 0, TURN);
    pen.strokeStyle = CHALK;
    pen.lineWidth = 0.03;
    pen.stroke();
    disc(
      pen,
      CHALK,
      across * share * Math.cos(share * 9),
      down * share * Math.sin(share * 9),
      0.11,
    );
  }
};

export const snowflake: Marking = (pen, trim, across, down) => {
  const radius = Math.min(across, down);
  ring(pen, `${trim}38`, 0.1, 0, 0, radius);
  wheel(pen, 6, () => {
    line(pen, `${trim}28`, 0.07, [0.1, 0, radius * 0.88, 0]);
    for (const at of [0.36, 0.6]) {
      const [fork, twig] = [radius * at, radius * 0.16];
      line(pen, `${trim}28`, 0.06, [fork + twig, -twig, fork, 0, fork + twig, twig]);
    }
  });
};

export const cross: Marking = (pen, trim, across, down) => {
  const radius = Math.min(across, down);
  const arm = radius * 0.22;
  ring(pen, `${trim}38`, 0.1, 0, 0, radius);
  box(pen, CHALK, -arm, -arm, 2 * arm, 2 * arm);
  wheel(pen, 4, () => box(pen, CHALK, arm, -arm, 2 * arm, 2 * arm));
};

export const atom: Marking = (pen, trim, across, down) => {
  const radius = Math.min(across, down);
  wheel(pen, 3, () => oval(pen, `${trim}1c`, 0, 0, radius * 0.36, radius * 1.05, 0));
  disc(pen, CHALK, 0, 0, radius * 0.13);
};

export const gardenPath: Marking = (pen, _trim, across, down) => {
  const stones = Math.round((across + down) * 5.5);
  for (let i = 0; i < stones; i++) {
    const angle = (i * TURN) / stones;
    oval(pen, '#eadcbc44', across * Math.cos(angle), down * Math.sin(angle), 0.2, 0.15, i * 2.4);
  }
};

export const loadingBays: Marking = (pen, trim, across, down) => {
  for (const x of [-1, 1]) {
    for (const y of [-1, 1]) {
      const [right, bottom] = [x * across, y * down];
      line(pen, CHALK, 0.09, [right - x * 0.55, bottom, right, bottom, right, bottom - y * 0.55]);
    }
  }
  for (let x = 0.15 - across; x < across - 0.6; x += 0.5)
    polygon(pen, `${trim}20`, [
      x,
      down - 0.15,
      x + 0.25,
      down - 0.15,
      x + 0.55,
      down - 0.55,
      x + 0.3,
      down - 0.55,
    ]);
};

/** Conduits under the plates, which leave a sunken ring for the room's two ends. */
export const conduits: Marking = (pen, trim, across, down) => {
  const radius = Math.min(across, down);
  ring(pen, `${trim}28`, 0.34, 0, 0, radius - 0.1);
  ring(pen, CHALK, 0.04, 0, 0, radius - 0.1);
  wheel(pen, 2, () => {
    for (const y of [-0.16, 0, 0.16])
      box(pen, `${trim}30`, radius + 0.07, y - 0.045, across + 0.7 - radius, 0.09);
  });
};
