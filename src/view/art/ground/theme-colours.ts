import type { Theme } from '../../../station/theme.ts';

/** A theme's colours. None may resemble a colour of PALETTE, as those carry meaning. */
interface ThemeColours {
  /** Each list runs from the bottom layer of its shape to the top. */
  readonly armour: readonly [edge: string, shade: string, shine: string, face: string];
  readonly wall: readonly [
    edge: string,
    shade: string,
    shine: string,
    face: string,
    lip: string,
    top: string,
  ];
  readonly plinth: readonly [edge: string, shine: string, top: string];
  /** What the windows reflect. */
  readonly glass: string;
  readonly solarCell: string;
  /** Lines and signs on the floor. */
  readonly trim: string;
}

export const THEME_COLOURS: Record<Theme, ThemeColours> = {
  home: {
    armour: ['#0b0f1e', '#4d5878', '#eef3fc', '#b4c0d8'],
    wall: ['#111627', '#222b44', '#7c8fba', '#45567e', '#586a96', '#2d3a5a'],
    plinth: ['#111627', '#6f7c9c', '#2e374f'],
    glass: '#2f62b0',
    solarCell: '#24459e',
    trim: '#3f5c9a',
  },
  giant: {
    armour: ['#0a1414', '#5c5640', '#f6ecd0', '#c4b68e'],
    wall: ['#0c1a1c', '#193032', '#72a09a', '#3a6362', '#4c7a76', '#244344'],
    plinth: ['#0c1a1c', '#6c908c', '#283f42'],
    glass: '#8a8662',
    solarCell: '#1f5468',
    trim: '#27625e',
  },
  eclipse: {
    armour: ['#120a10', '#54383c', '#ecc8b8', '#a87e76'],
    wall: ['#160e16', '#2b1d29', '#967684', '#573f4e', '#6b5060', '#382834'],
    plinth: ['#160e16', '#877080', '#3a2e3a'],
    glass: '#9a4e4a',
    solarCell: '#3e3068',
    trim: '#6c3850',
  },
};
