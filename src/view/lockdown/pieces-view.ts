import type { Point } from '../../pathfinding/index.ts';
import type { Proposal } from '../../sim/lockdown/board-play.ts';
import type { Layout, Piece, PieceKind } from '../../sim/lockdown/layout.ts';
import type { Station } from '../../station/station.ts';
import { PALETTE } from '../art/palette.ts';
import { brackets, outline } from '../art/sprites/markers.ts';
import { PIECE_ART } from '../art/sprites/pieces.ts';
import { Fader } from '../shared/fader.ts';
import { idle } from '../shared/motion/reduced-motion.ts';
import type { SpriteScene } from '../shared/scenes/sprite-scene.ts';
import { DEPTH, StageSprite } from '../shared/stage-sprite.ts';

const LANDING_SECONDS = 0.14;

/** A piece that is being dragged, and where the pointer has it. */
export interface CarriedPiece {
  readonly kind: PieceKind;
  readonly at: Point;
}

/** Draws the pieces that are down, the one that a move would set down, and the one that a hint names. */
export class PiecesView {
  /** By kind and cell. */
  private readonly placed = new Map<string, { sprite: StageSprite; landing: Fader }>();
  private readonly ghost: StageSprite;
  private readonly carried: StageSprite;
  private readonly hinted: StageSprite;
  private readonly corners: StageSprite;

  constructor(
    private readonly scene: SpriteScene,
    private readonly station: Station,
  ) {
    this.ghost = new StageSprite(scene, PIECE_ART.crate, DEPTH.item);
    this.carried = new StageSprite(scene, PIECE_ART.crate, DEPTH.flight);
    this.hinted = new StageSprite(scene, PIECE_ART.crate, DEPTH.ghost);
    this.corners = new StageSprite(scene, brackets(PALETTE.you), DEPTH.ghost);
  }

  showLayout(layout: Layout, proposal: Proposal | undefined, seconds: number): void {
    const { placed, scene, station } = this;
    const gone = new Set(placed.keys());
    for (const { kind, cell } of layout) {
      const key = `${kind} ${cell}`;
      if (!gone.delete(key)) {
        const landing = new Fader(LANDING_SECONDS);
        landing.toward(true, 0);
        placed.set(key, { sprite: new StageSprite(scene, PIECE_ART[kind], DEPTH.item), landing });
      }
      const { sprite, landing } = placed.get(key)!;
      sprite
        .placeUpright(station.centreOf(cell), 1 + 0.4 * idle(landing.toward(false, seconds)) ** 2)
        .setAlpha(proposal?.from?.cell === cell ? 0.4 : 1);
    }
    for (const key of gone) {
      placed.get(key)!.sprite.destroy();
      placed.delete(key);
    }
  }

  showProposal(proposal: Proposal | undefined, carried: CarriedPiece | undefined): void {
    const { to, from, refusal } = proposal ?? {};
    this.put(this.ghost, carried ? undefined : to)?.setAlpha(refusal ? 0.35 : 0.7);
    this.carried.setVisible(carried !== undefined);
    if (carried)
      this.carried.setSprite(PIECE_ART[carried.kind]).placeUpright(carried.at, 1.1, idle(-0.1));
    const cell = (to ?? from)?.cell;
    this.corners.setVisible(cell !== undefined);
    if (cell === undefined) return;
    this.corners
      .setSprite(brackets(refusal ? PALETTE.danger : PALETTE.you))
      .placeUpright(this.station.centreOf(cell));
  }

  showHint(piece: Piece | undefined): void {
    this.hinted.setVisible(piece !== undefined);
    if (!piece) return;
    this.hinted
      .setSprite(outline(PIECE_ART[piece.kind], PALETTE.power))
      .placeUpright(this.station.centreOf(piece.cell), 0.92);
  }

  private put(sprite: StageSprite, piece: Piece | undefined): StageSprite | undefined {
    sprite.setVisible(piece !== undefined);
    return (
      piece &&
      sprite.setSprite(PIECE_ART[piece.kind]).placeUpright(this.station.centreOf(piece.cell), 0.9)
    );
  }
}
