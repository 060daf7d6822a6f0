/** A lift, ladder or teleporter, seen from one end. A cost of Infinity closes that way. */
export interface Link {
  readonly farEnd: number;
  readonly cost: number;
  readonly costBack: number;
}

const NO_LINKS: readonly Link[] = [];

/** The links of a grid, listed at both their ends. */
export class Links {
  readonly byEnd = new Map<number, readonly Link[]>();

  /** No link has ever cost more. */
  dearest = 0;

  at(cell: number): readonly Link[] {
    return this.byEnd.get(cell) ?? NO_LINKS;
  }

  set(from: number, to: number, cost: number, costBack: number): void {
    this.setEnd(from, { farEnd: to, cost, costBack });
    this.setEnd(to, { farEnd: from, cost: costBack, costBack: cost });
  }

  private setEnd(cell: number, link: Link): void {
    const links = this.at(cell).filter(({ farEnd }) => farEnd !== link.farEnd);
    if (Math.min(link.cost, link.costBack) < Infinity) links.push(link);
    if (link.cost < Infinity) this.dearest = Math.max(this.dearest, link.cost);
    // In a fixed order, so that ties break the same way whatever the order of the edits.
    links.sort((a, b) => a.farEnd - b.farEnd);
    if (links.length > 0) this.byEnd.set(cell, links);
    else this.byEnd.delete(cell);
  }
}
