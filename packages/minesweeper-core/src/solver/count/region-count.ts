// The two passes of the forward-backward dynamic programming that graph.ts describes.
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
  growInts,
  type CountGraph,
} from './graph.ts';
import { pauseAfter, type Steps, type Work } from '../work.ts';

/** A region with its layouts counted. */
export interface RegionCount {
  region: Region;
  /** The fewest mines that the region can hold. */
  fewest: number;
  /** How many layouts have that many mines, one more, and so on. */
  ways: number[];
  /** Where each layer's edges start in the graph, and where the last one's end. */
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

/** What `choose` gives, at `9 * size + mines`. */
const CHOICES = Float64Array.from({ length: 81 }, (_, at) => choose(Math.floor(at / 9), at % 9));

/** The ways to put `mines` in a group of `size` cells. */
export function choose(size: number, mines: number): number {
  return mines === 0 ? 1 : (choose(size, mines - 1) * (size - mines + 1)) / mines;
}

/** The forward pass counts a region's layouts by their mines, or returns nothing if it has none. */
export function* countRegion(work: Work, graph: CountGraph, region: Region): Steps<RegionCount | undefined> {
  const words = (region.slots + 7) >> 3;
  const edgeStarts = [graph.edgesEnd];
  const wayStarts = [graph.waysEnd, graph.waysEnd + 1];
  let layer = addRoot(graph, words);
  for (let index = 0; index < region.groups.length; index++) {
    const group = region.groups[index];
    const nextLayer = graph.nodesEnd;
    addLayer(graph, group, layer, words);
    if (graph.nodesEnd === nextLayer) return undefined;
    const steps = addWays(graph, group.cells.length, nextLayer, edgeStarts[index]);
    edgeStarts.push(graph.edgesEnd);
    wayStarts.push(graph.waysEnd);
    layer = nextLayer;
    if (pauseAfter(work, 60 + steps + (graph.edgesEnd - edgeStarts[index]) * (2 + words))) yield;
  }
  // Every number is finished, so the last layer is one node.
  const ways: number[] = [];
  for (let at = graph.nodes[layer + WAYS]; at < graph.waysEnd; at++) ways.push(graph.forward[at]);
  return { region, fewest: graph.nodes[layer + FEWEST], ways, edgeStarts, wayStarts };
}

/** The backward pass writes the risk of each cell of a region, given what a layout weighs for each count of its mines. */
export function* findRegionRisks(
  work: Work,
  graph: CountGraph,
  regionCount: RegionCount,
  weights: readonly number[],
  risks: Float64Array,
): Steps<void> {
  const { region, wayStarts } = regionCount;
  const last = wayStarts[region.groups.length];
  for (let mines = 0; mines < weights.length; mines++) graph.backward[last + mines] = weights[mines];
  for (let index = region.groups.length - 1; index >= 0; index--) {
    if (pauseAfter(work, 10 + stepBack(graph, regionCount, index, risks))) yield;
  }
}

/** The share of the mined weight: exactly 0 or 1 only if the other weight is exactly 0. */
export function riskOf(mined: number, clear: number): number {
  return clear === 0 ? 1 : Math.min(mined / (mined + clear), 1 - Number.EPSILON / 2);
}

function addRoot(graph: CountGraph, words: number): number {
  const root = graph.nodesEnd;
  const nodes = (graph.nodes = growInts(graph.nodes, root + RECORD));
  reserveWays(graph, graph.waysEnd + 1);
  nodes[root + FEWEST] = nodes[root + MOST] = 0;
  nodes[root + WAYS] = graph.waysEnd;
  graph.forward[graph.waysEnd++] = 1;
  graph.nodesEnd += RECORD;
  graph.needs = growInts(graph.needs, words);
  for (let word = 0; word < words; word++) graph.needs[word] = 0;
  return root;
}

/** Adds the edges that leave the last layer, which starts at `layer`, and the nodes that they reach. */
function addLayer(graph: CountGraph, { cells, links }: Group, layer: number, words: number): void {
  const nextLayer = graph.nodesEnd;
  const layerNodes = (nextLayer - layer) / RECORD;
  if (layerNodes > MAX_LAYER_NODES) throw tooTangled();
  const mostEdges = layerNodes * (cells.length + 1);
  const tableBits = 33 - Math.clz32(mostEdges - 1);
  const nodes = (graph.nodes = growInts(graph.nodes, nextLayer + RECORD * mostEdges));
  const edges = (graph.edges = growInts(graph.edges, graph.edgesEnd + RECORD * mostEdges));
  const table = (graph.table = growInts(graph.table, 1 << tableBits));
  const nextNeeds = growInts(graph.nextNeeds, words * mostEdges);
  const { needs } = graph;
  for (let at = 0; at < 1 << tableBits; at++) table[at] = -1;

  let edge = graph.edgesEnd;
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
  graph.edgesEnd = edge;
  graph.nodesEnd = nextLayer + RECORD * added;
  graph.needs = nextNeeds;
  graph.nextNeeds = needs;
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
function addWays(graph: CountGraph, size: number, layer: number, firstEdge: number): number {
  const { nodes, edges, nodesEnd, edgesEnd } = graph;
  let end = graph.waysEnd;
  for (let node = layer; node < nodesEnd; node += RECORD) {
    nodes[node + WAYS] = end;
    end += nodes[node + MOST] - nodes[node + FEWEST] + 1;
  }
  reserveWays(graph, end);
  const { forward } = graph;
  for (let at = graph.waysEnd; at < end; at++) forward[at] = 0;
  graph.waysEnd = end;

  let steps = 0;
  for (let edge = firstEdge; edge < edgesEnd; edge += RECORD) {
    const from = edges[edge + FROM];
    const source = nodes[from + WAYS];
    const target = targetOf(nodes, edges, edge);
    const length = nodes[from + MOST] - nodes[from + FEWEST] + 1;
    const choices = CHOICES[9 * size + edges[edge + MINES]];
    for (let at = 0; at < length; at++) {
      if ((forward[target + at] += choices * forward[source + at]) > MAX_WAYS) throw tooTangled();
    }
    steps += length;
  }
  return steps;
}

/** Carries the weights back over one group's edges, writes its risk, and returns the steps that it took. */
function stepBack(graph: CountGraph, regionCount: RegionCount, index: number, risks: Float64Array): number {
  const { nodes, edges, forward, backward } = graph;
  const { edgeStarts, wayStarts } = regionCount;
  const { cells } = regionCount.region.groups[index];
  for (let at = wayStarts[index]; at < wayStarts[index + 1]; at++) backward[at] = 0;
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
      if (forward[source + at] === 0) continue;
      const onward = choices * backward[target + at];
      backward[source + at] += onward;
      weight += forward[source + at] * onward;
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
