// An even draw from all layouts: a walk back through the counts, which takes each turn as often as layouts do.
import type { Random } from '../../board/random.ts';
import { cellsIn, MINE, UNKNOWN, type Field } from '../field.ts';
import { lengthOf, product, ratio, toBigCounts, type BigCounts } from './big-counts.ts';
import type { FieldCount } from './count.ts';
import { FEWEST, FROM, MINES, MOST, RECORD, TO, WAYS, type CountGraph } from './graph.ts';
import { choose, type RegionCount } from './region-count.ts';
import { cellsOf } from './regions.ts';

const HALF_PRECISION = 2 ** 26;

/** The mines of one of the layouts that were counted, each layout being equally likely. */
export function drawMines(graph: CountGraph, field: Field, count: FieldCount, random: Random): number[] {
  const { regionCounts, joined, rest, spare } = count;
  const all = joined[regionCounts.length];
  let taken = drawBig(lengthOf(all), (mines) => product(all, mines, rest, mines), count.layouts, random);

  const inRegions = new Set(regionCounts.flatMap(({ region }) => cellsOf(region)));
  const interior = cellsIn(field, UNKNOWN).filter((cell) => !inRegions.has(cell));
  const mines = [...cellsIn(field, MINE), ...drawCells(interior, spare - taken, random)];
  for (let index = regionCounts.length - 1; index >= 0; index--) {
    const extra = drawShare(regionCounts[index], joined[index], joined[index + 1], taken, random);
    mines.push(...drawRegion(graph, regionCounts[index], regionCounts[index].fewest + extra, random));
    taken -= extra;
  }
  return mines;
}

/** An index, with a chance in proportion to its weight. One that weighs 0 is never drawn. */
export function drawIndex(weights: readonly number[], random: Random): number {
  const share = (random(HALF_PRECISION) + random(HALF_PRECISION) / HALF_PRECISION) / HALF_PRECISION;
  let left = share * weights.reduce((sum, weight) => sum + weight, 0);
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  // Rounding may leave a crumb after the last weight.
  return index >= 0 ? index : weights.findLastIndex((weight) => weight > 0);
}

function drawBig(
  length: number,
  countAt: (index: number) => BigCounts,
  whole: BigCounts,
  random: Random,
): number {
  const shares = Array.from({ length }, (_, index) => ratio(countAt(index), 0, whole));
  return drawIndex(shares, random);
}

/** How many spare mines a region takes, of those that it has `taken` together with the regions `before` it. */
function drawShare(
  { ways }: RegionCount,
  before: BigCounts,
  together: BigCounts,
  taken: number,
  random: Random,
): number {
  const own = toBigCounts(ways);
  const least = Math.max(taken - lengthOf(before) + 1, 0);
  const most = Math.min(taken, ways.length - 1);
  const countAt = (index: number): BigCounts => product(own, least + index, before, taken - least - index);
  return least + drawBig(most - least + 1, countAt, product(together, taken, toBigCounts([1]), 0), random);
}

/** The mines of a region that holds `total` of them, group by group from the last. */
function drawRegion(graph: CountGraph, regionCount: RegionCount, total: number, random: Random): number[] {
  const { nodes, edges, forward } = graph;
  const { region, edgeStarts } = regionCount;
  const waysTo = (node: number, mines: number): number =>
    mines < nodes[node + FEWEST] || mines > nodes[node + MOST]
      ? 0
      : forward[nodes[node + WAYS] + mines - nodes[node + FEWEST]];

  const mines: number[] = [];
  // Every edge of the last layer leads to the same node.
  let node = edges[edgeStarts[region.groups.length] - RECORD + TO];
  for (let index = region.groups.length - 1; index >= 0; index--) {
    const { cells } = region.groups[index];
    const arrivals: number[] = [];
    for (let edge = edgeStarts[index]; edge < edgeStarts[index + 1]; edge += RECORD) {
      if (edges[edge + TO] === node) arrivals.push(edge);
    }
    const weights = arrivals.map((edge) => {
      const added = edges[edge + MINES];
      return choose(cells.length, added) * waysTo(edges[edge + FROM], total - mines.length - added);
    });
    const edge = arrivals[drawIndex(weights, random)];
    mines.push(...drawCells(cells, edges[edge + MINES], random));
    node = edges[edge + FROM];
  }
  return mines;
}

/** So many of the cells, by the first steps of a Fisher-Yates shuffle. */
function drawCells(cells: readonly number[], count: number, random: Random): number[] {
  const order = [...cells];
  for (let at = 0; at < count; at++) {
    const other = at + random(order.length - at);
    [order[at], order[other]] = [order[other], order[at]];
  }
  return order.slice(0, count);
}
