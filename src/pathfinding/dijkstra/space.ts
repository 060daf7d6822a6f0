/**
 * Anything that can be searched: nodes, joined by one-way steps that cost 0 or more. A node is an integer
 * ID, such as `y * width + x`. All that a search knows of a node then fits in flat arrays, indexed by ID,
 * with no object or hash table for each node.
 */
export interface Space {
  /** How many nodes there are. Their IDs run from 0 to `size - 1`. */
  readonly size: number;
  /** About what a cheap step costs. Only a hint, for a queue that sorts its entries into buckets. */
  readonly typicalStepCost?: number;
  /** Calls `steps.add` for each step that leaves `node`. */
  stepsFrom(node: number, steps: Steps): void;
}

/** The steps that leave one node. A search reuses one list, so expanding a node allocates nothing. */
export class Steps {
  /** @internal */
  count = 0;
  /** @internal */
  nodes = new Int32Array(8);
  /** @internal */
  costs = new Float64Array(8);
  private readonly spaceSize: number;

  /** @internal */
  constructor(spaceSize = MAX_NODES) {
    this.spaceSize = spaceSize;
  }

  /** Adds a step to `node`. A cost of Infinity is the same as no step. */
  add(node: number, cost: number): void {
    // A negative cost could make a settled node cheaper, and the algorithm rests on that not happening.
    const isValid = isNode(node, this.spaceSize) && typeof cost === 'number' && cost >= 0;
    if (!isValid || arguments.length > 2) this.refuse(node, cost, arguments.length);
    if (this.count === this.nodes.length) this.grow();
    this.nodes[this.count] = node;
    this.costs[this.count++] = cost;
  }

  private grow(): void {
    const { nodes, costs } = this;
    this.nodes = new Int32Array(2 * nodes.length);
    this.costs = new Float64Array(2 * costs.length);
    this.nodes.set(nodes);
    this.costs.set(costs);
  }

  private refuse(node: number, cost: number, argumentCount: number): never {
    if (argumentCount > 2) throw new TypeError('Too many arguments. Write steps.add(node, cost)');
    checkNode(node, this.spaceSize, "A step's node");
    throw new RangeError(`The step to ${node} must cost 0 or more, not ${quoted(cost)}`);
  }
}

/** IDs are stored as 32-bit integers. */
const MAX_NODES = 2 ** 31 - 1;

function isNode(id: number, size: number): boolean {
  return Number.isInteger(id) && id >= 0 && id < size;
}

/** @internal */
export function checkNode(id: number, size: number, role: string): void {
  if (!isNode(id, size)) {
    throw new RangeError(`${role} must be a whole number from 0 to ${size - 1}, not ${quoted(id)}`);
  }
}

/** @internal */
export function checkSpace(space: Space): void {
  if (typeof space?.stepsFrom !== 'function') {
    throw new TypeError('Write new Dijkstra({ size, stepsFrom(node, steps) { ... } })');
  }
  if (!Number.isInteger(space.size) || space.size < 1 || space.size > MAX_NODES) {
    throw new RangeError(
      `size must be a whole number from 1 to ${MAX_NODES}, not ${quoted(space.size)}`,
    );
  }
}

/** @internal In an error message, '3' must not look like 3. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return 'an object';
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}
