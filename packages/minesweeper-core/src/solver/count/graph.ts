import { MinesweeperError } from '../../board/errors.ts';

/**
 * The memory in which regions are counted. A region is a run of layers, one after each of its groups. A node
 * of a layer stands for what the unfinished numbers still need, and holds a run of ways, one for each count
 * of mines so far. An edge leads to the next layer by putting some mines in the group.
 */
export interface Trellis {
  /** For each node: FEWEST, MOST and WAYS. */
  nodes: Int32Array;
  /** For each edge: FROM, TO and MINES. */
  edges: Int32Array;
  /** The ways to reach each node. */
  before: Float64Array;
  /** At the same places, the weight of the ways to go on from it. */
  after: Float64Array;
  /** The needs of the last layer's nodes and of the next's, four bits a slot. */
  needs: Int32Array;
  nextNeeds: Int32Array;
  /** The next layer's nodes by a hash of their needs. */
  table: Int32Array;
  nodesEnd: number;
  edgesEnd: number;
  waysEnd: number;
}

/** The length of the record of a node, and of an edge. */
export const RECORD = 3;
/** Of a node: the fewest and the most mines so far, and where its ways start. */
export const [FEWEST, MOST, WAYS] = [0, 1, 2];
/** Of an edge: its two nodes, and the mines that it adds. */
export const [FROM, TO, MINES] = [0, 1, 2];

const FIRST_LENGTH = 2 ** 10;
const MAX_KEPT_LENGTH = 2 ** 18;
const MAX_LENGTH = 2 ** 22;

/** Allocating takes longer than counting a usual position, so a finished call leaves its memory to the next. */
let spare: Trellis | undefined;

/** An empty trellis that nobody else holds. */
export function takeTrellis(): Trellis {
  const trellis = spare ?? {
    nodes: new Int32Array(FIRST_LENGTH),
    edges: new Int32Array(FIRST_LENGTH),
    before: new Float64Array(FIRST_LENGTH),
    after: new Float64Array(FIRST_LENGTH),
    needs: new Int32Array(FIRST_LENGTH),
    nextNeeds: new Int32Array(FIRST_LENGTH),
    table: new Int32Array(FIRST_LENGTH),
    nodesEnd: 0,
    edgesEnd: 0,
    waysEnd: 0,
  };
  spare = undefined;
  rewind(trellis, EMPTY);
  return trellis;
}

/** Gives up a trellis for good. */
export function releaseTrellis(trellis: Trellis): void {
  if (Math.max(trellis.before.length, trellis.edges.length) <= MAX_KEPT_LENGTH) spare = trellis;
}

/** How far a trellis is filled. */
export type Fill = Pick<Trellis, 'nodesEnd' | 'edgesEnd' | 'waysEnd'>;

/** The fill of a trellis with no region. */
export const EMPTY: Fill = { nodesEnd: 0, edgesEnd: 0, waysEnd: 0 };

/** The present fill, to rewind to. */
export function fillOf({ nodesEnd, edgesEnd, waysEnd }: Trellis): Fill {
  return { nodesEnd, edgesEnd, waysEnd };
}

/** Forgets the regions that were counted since an earlier fill. */
export function rewind(trellis: Trellis, fill: Fill): void {
  trellis.nodesEnd = fill.nodesEnd;
  trellis.edgesEnd = fill.edgesEnd;
  trellis.waysEnd = fill.waysEnd;
}

/** The array if it has this length, or else a longer copy. */
export function withInts(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const longer = new Int32Array(grownLength(length));
  longer.set(array);
  return longer;
}

/** Makes room for this many ways in all. */
export function reserveWays(trellis: Trellis, length: number): void {
  if (length <= trellis.before.length) return;
  const longer = new Float64Array(grownLength(length));
  longer.set(trellis.before);
  trellis.before = longer;
  trellis.after = new Float64Array(longer.length);
}

/** The error for a position whose count does not fit in the solver's memory, or in a double. */
export function tooTangled(): MinesweeperError {
  const message = 'This position has too many interlocking numbers to count its layouts. Open more cells.';
  return new MinesweeperError('over-budget', message);
}

function grownLength(length: number): number {
  if (length > MAX_LENGTH) throw tooTangled();
  return Math.min(2 * length, MAX_LENGTH);
}
