import { hasCorner, hasSide, SIDES, type Neighbours } from './neighbours.ts';
import { TURN, type Pen } from '../shapes.ts';

/** One layer of a shape that runs on across the tiles it joins. */
export interface RoundedShape {
  readonly colour: string;
  /** How far the layer is set back from an edge that joins nothing. */
  readonly inset: number;
  readonly radius: number;
  /** Moves it up and a little left, toward the light. Stacked lifts make a bevel. */
  readonly lift?: number;
}

export type ShapeLayer = Omit<RoundedShape, 'colour'>;

/** How a lift changes the inset of the north, east, south and west edges. */
const LIFT = [-1, 0.4, 1, -0.4];

/** Room left for armour on a side that faces open space. */
const ARMOUR = 0.17;

/**
 * Fills this tile's share of each layer, with round outer corners and filleted inner ones. Edges
 * that face a tile in `armoured` stand further back, and sweep round in a wider curve.
 */
export function paintRoundedShapes(
  pen: Pen,
  layers: readonly RoundedShape[],
  joined: Neighbours,
  armoured: Neighbours = 0,
): void {
  for (const layer of layers) {
    pen.fillStyle = layer.colour;
    pen.fill(outlineOf(layer, joined, armoured));
  }
}

/** Fills a strip `width` wide, just inside the edge of this tile's share of a layer. */
export function paintBand(pen: Pen, layer: RoundedShape, width: number, joined: Neighbours): void {
  const inner = { ...layer, inset: layer.inset + width, radius: layer.radius - width };
  const band = new Path2D();
  for (const edge of [layer, inner]) band.addPath(outlineOf(edge, joined, 0));
  pen.fillStyle = layer.colour;
  pen.fill(band, 'evenodd');
}

/** Gives each layer of a shape its colour. */
export function coated(shape: readonly ShapeLayer[], colours: readonly string[]): RoundedShape[] {
  return shape.map((layer, i) => ({ ...layer, colour: colours[i] }));
}

function outlineOf(layer: RoundedShape, joined: Neighbours, armoured: Neighbours): Path2D {
  const outline = new Path2D();
  for (const corner of SIDES) traceCorner(outline, layer, corner, joined, armoured);
  return outline;
}

function traceCorner(
  outline: Path2D,
  layer: RoundedShape,
  corner: number,
  joined: Neighbours,
  armoured: Neighbours,
): void {
  const depth = (side: number, isArmoured: boolean): number =>
    Math.max(0, layer.inset + (layer.lift ?? 0) * LIFT[side & 3] + (isArmoured ? ARMOUR : 0));
  const inset = (side: number): number =>
    hasSide(joined, side) ? 0 : depth(side, hasSide(armoured, side));
  // Every corner is worked out as the north-east one, then turned into place.
  const angle = (corner * TURN) / 4;
  const bend = (
    fromEast: number,
    fromNorth: number,
    rx: number,
    ry: number,
    hollow: boolean,
  ): void => {
    const x = 0.5 - fromEast;
    const y = fromNorth - 0.5;
    const centreX = 0.5 + x * Math.cos(angle) - y * Math.sin(angle);
    const centreY = 0.5 + x * Math.sin(angle) + y * Math.cos(angle);
    const start = hollow ? TURN / 2 : -TURN / 4;
    outline.ellipse(centreX, centreY, rx, ry, angle, start, hollow ? TURN / 4 : 0, hollow);
  };
  const [north, east, south, west] = SIDES.map((side) => hasSide(joined, corner + side));
  if (north && east && !hasCorner(joined, corner)) {
    const isArmoured = hasCorner(armoured, corner);
    bend(0, 0, depth(corner + 1, isArmoured), depth(corner, isArmoured), true);
    return;
  }
  const sweeps = hasSide(armoured, corner) && hasSide(armoured, corner + 1);
  const radius =
    north || east
      ? 0
      : Math.min(
          sweeps ? 1 : layer.radius,
          (1 - inset(corner) - inset(corner + 2)) / (south ? 1 : 2),
          (1 - inset(corner + 1) - inset(corner + 3)) / (west ? 1 : 2),
        );
  bend(inset(corner + 1) + radius, inset(corner) + radius, radius, radius, false);
}
