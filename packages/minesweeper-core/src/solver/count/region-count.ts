import type { Group, Region } from './regions.ts';
import {
  FEWEST,
  FROM,
  MINES,
  MOST,
  RECORD,
  reserveWays,
  TO,
  tooTangled,
  WAYS,
  withInts,
  type Trellis,
} from './graph.ts';
import { pauseAfter, type Steps, type Work } from '../work.ts';

/** A region with its layouts counted. */
export interface Tally {
  region: Region;
  /** The fewest mines that the region can hold. */
  fewest: number;
  /** How many layouts have that many mines, one more, and so on. */
  ways: number[];
  /** Where each layer's edges start in the trellis, and where the last one's end. */
  edgeStarts: number[];
  /** Where each layer's ways start, from the root's on, and where the last one's end. */
  wayStarts: number[];
}

/**
 * Ways are whole numbers and are never scaled, so none can underflow. Below this limit, the least weight that
 * `ratio` gives them still moves no probability by more than 1e-20.
 */
const MAX_WAYS = 1e280;
/** A layer is made without a pause, which bounds its size. */
const MAX_LAYER_NODES = 2 ** 16;

/** The ways to put `mines` in a group of `size` cells, at `9 * size + mines`. */
const CHOICES = Float64Array.from({ length: 81 }, (_, at) => choose(Math.floor(at / 9), at % 9));

function choose(size: number, mines: number): number {
  return mines === 0 ? 1 : (choose(size, mines - 1) * (size - mines + 1)) / mines;
}

/** Counts a region's layouts by their mines, or returns nothing if it has none. */
export function* tallyRegion(work: Work, trellis: Trellis, region: Region): Steps<Tally | undefined> {
  const words = (region.slots + 7) >> 3;
  const edgeStarts = [trellis.edgesEnd];
  const wayStarts = [trellis.waysEnd, trellis.waysEnd + 1];
  let layer = addRoot(trellis, words);
  for (let index = 0; index < region.groups.length; index++) {
    const group = region.groups[index];
    const nextLayer = trellis.nodesEnd;
    addLayer(trellis, group, layer, words);
    if (trellis.nodesEnd === nextLayer) return undefined;
    const steps = addWays(trellis, group.cells.length, nextLayer, edgeStarts[index]);
    edgeStarts.push(trellis.edgesEnd);
    wayStarts.push(trellis.waysEnd);
    layer = nextLayer;
    if (pauseAfter(work, 60 + steps + (trellis.edgesEnd - edgeStarts[index]) * (2 + words))) yield;
  }
  // Every number is finished, so the last layer is one node.
  const ways: number[] = [];
  for (let at = trellis.nodes[layer + WAYS]; at < trellis.waysEnd; at++) ways.push(trellis.before[at]);
  return { region, fewest: trellis.nodes[layer + FEWEST], ways, edgeStarts, wayStarts };
}

/** Writes the risk of each cell of a region, given what a layout weighs for each count of its mines. */
export function* findRisks(
  work: Work,
  trellis: Trellis,
  tally: Tally,
  weights: readonly number[],
  risks: Float64Array,
): Steps<void> {
  const { region, wayStarts } = tally;
  const last = wayStarts[region.groups.length];
  for (let mines = 0; mines < weights.length; mines++) trellis.after[last + mines] = weights[mines];
  for (let index = region.groups.length - 1; index >= 0; index--) {
    if (pauseAfter(work, 10 + stepBack(trellis, tally, index, risks))) yield;
  }
}

/** The share of the mined weight: exactly 0 or 1 only if the other weight is exactly 0. */
export function riskOf(mined: number, clear: number): number {
  return clear === 0 ? 1 : Math.min(mined / (mined + clear), 1 - Number.EPSILON / 2);
}

function addRoot(trellis: Trellis, words: number): number {
  const root = trellis.nodesEnd;
  const nodes = (trellis.nodes = withInts(trellis.nodes, root + RECORD));
  reserveWays(trellis, trellis.waysEnd + 1);
  nodes[root + FEWEST] = nodes[root + MOST] = 0;
  nodes[root + WAYS] = trellis.waysEnd;
  trellis.before[trellis.waysEnd++] = 1;
  trellis.nodesEnd += RECORD;
  trellis.needs = withInts(trellis.needs, words);
  for (let word = 0; word < words; word++) trellis.needs[word] = 0;
  return root;
}

/** Adds the edges that leave the last layer, which starts at `layer`, and the nodes that they reach. */
function addLayer(trellis: Trellis, { cells, links }: Group, layer: number, words: number): void {
  const nextLayer = trellis.nodesEnd;
  const layerNodes = (nextLayer - layer) / RECORD;
  if (layerNodes > MAX_LAYER_NODES) throw tooTangled();
  const mostEdges = layerNodes * (cells.length + 1);
  const tableBits = 33 - Math.clz32(mostEdges - 1);
  const nodes = (trellis.nodes = withInts(trellis.nodes, nextLayer + RECORD * mostEdges));
  const edges = (trellis.edges = withInts(trellis.edges, trellis.edgesEnd + RECORD * mostEdges));
  const table = (trellis.table = withInts(trellis.table, 1 << tableBits));
  const nextNeeds = withInts(trellis.nextNeeds, words * mostEdges);
  const { needs } = trellis;
  for (let at = 0; at < 1 << tableBits; at++) table[at] = -1;

  let edge = trellis.edgesEnd;
  let added = 0;
  for (let index = 0; index < layerNodes; index++) {
    const from = layer + RECORD * index;
    let least = 0;
    let most = cells.length;
    for (let at = 0; at < links.length; at++) {
      const { slot, brings, room } = links[at];
      const need = brings + ((needs[words * index + (slot >> 3)] >>> (4 * (slot & 7))) & 15);
      least = Math.max(least, need - room);
      most = Math.min(most, need);
    }
    for (let mines = least; mines <= most; mines++) {
      for (let word = 0; word < words; word++) nextNeeds[words * added + word] = needs[words * index + word];
      for (let at = 0; at < links.length; at++) {
        const { slot, brings } = links[at];
        nextNeeds[words * added + (slot >> 3)] += (brings - mines) << (4 * (slot & 7));
      }
      const found = findOrAdd(table, tableBits, nextNeeds, words, added);
      const to = nextLayer + RECORD * found;
      const fewestMines = nodes[from + FEWEST] + mines;
      const mostMines = nodes[from + MOST] + mines;
      const isNew = found === added;
      if (isNew || fewestMines < nodes[to + FEWEST]) nodes[to + FEWEST] = fewestMines;
      if (isNew || mostMines > nodes[to + MOST]) nodes[to + MOST] = mostMines;
      if (isNew) added++;
      edges[edge + FROM] = from;
      edges[edge + TO] = to;
      edges[edge + MINES] = mines;
      edge += RECORD;
    }
  }
  trellis.edgesEnd = edge;
  trellis.nodesEnd = nextLayer + RECORD * added;
  trellis.needs = nextNeeds;
  trellis.nextNeeds = needs;
}

/** The index of the node whose needs equal those at `index`: an earlier one, or that one, now in the table. */
function findOrAdd(table: Int32Array, bits: number, needs: Int32Array, words: number, index: number): number {
  let hash = 0;
  for (let word = 0; word < words; word++) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ needs[words * index + word], 0x9e3779b1);
  }
  for (let at = hash >>> (32 - bits); ; at = (at + 1) & ((1 << bits) - 1)) {
    const other = table[at];
    if (other < 0) return (table[at] = index);
    let word = 0;
    while (word < words && needs[words * other + word] === needs[words * index + word]) word++;
    if (word === words) return other;
  }
}

/** Carries the ways over the newest edges into the newest layer, and returns the steps that it took. */
function addWays(trellis: Trellis, size: number, layer: number, firstEdge: number): number {
  const { nodes, edges, nodesEnd, edgesEnd } = trellis;
  let end = trellis.waysEnd;
  for (let node = layer; node < nodesEnd; node += RECORD) {
    nodes[node + WAYS] = end;
    end += nodes[node + MOST] - nodes[node + FEWEST] + 1;
  }
  reserveWays(trellis, end);
  const { before } = trellis;
  for (let at = trellis.waysEnd; at < end; at++) before[at] = 0;
  trellis.waysEnd = end;

  let steps = 0;
  for (let edge = firstEdge; edge < edgesEnd; edge += RECORD) {
    const from = edges[edge + FROM];
    const source = nodes[from + WAYS];
    const target = targetOf(nodes, edges, edge);
    const length = nodes[from + MOST] - nodes[from + FEWEST] + 1;
    const choices = CHOICES[9 * size + edges[edge + MINES]];
    for (let at = 0; at < length; at++) {
      if ((before[target + at] += choices * before[source + at]) > MAX_WAYS) throw tooTangled();
    }
    steps += length;
  }
  return steps;
}

/** Carries the weights back over one group's edges, writes its risk, and returns the steps that it took. */
function stepBack(trellis: Trellis, tally: Tally, index: number, risks: Float64Array): number {
  const { nodes, edges, before, after } = trellis;
  const { edgeStarts, wayStarts } = tally;
  const { cells } = tally.region.groups[index];
  for (let at = wayStarts[index]; at < wayStarts[index + 1]; at++) after[at] = 0;
  let mined = 0;
  let clear = 0;
  let steps = 0;
  for (let edge = edgeStarts[index]; edge < edgeStarts[index + 1]; edge += RECORD) {
    const from = edges[edge + FROM];
    const mines = edges[edge + MINES];
    const source = nodes[from + WAYS];
    const target = targetOf(nodes, edges, edge);
    const length = nodes[from + MOST] - nodes[from + FEWEST] + 1;
    const choices = CHOICES[9 * cells.length + mines];
    let weight = 0;
    for (let at = 0; at < length; at++) {
      if (before[source + at] === 0) continue;
      const onward = choices * after[target + at];
      after[source + at] += onward;
      weight += before[source + at] * onward;
    }
    mined += weight * mines;
    clear += weight * (cells.length - mines);
    steps += 3 + length;
  }
  const risk = riskOf(mined, clear);
  for (let at = 0; at < cells.length; at++) risks[cells[at]] = risk;
  return steps;
}

/** Where an edge takes the first of the ways of the node that it leaves. */
function targetOf(nodes: Int32Array, edges: Int32Array, edge: number): number {
  const to = edges[edge + TO];
  return nodes[to + WAYS] + nodes[edges[edge + FROM] + FEWEST] + edges[edge + MINES] - nodes[to + FEWEST];
}
