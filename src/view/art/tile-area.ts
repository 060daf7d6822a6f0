/** A rectangle of whole tiles. Right and bottom are exclusive. */
export interface TileArea {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}
