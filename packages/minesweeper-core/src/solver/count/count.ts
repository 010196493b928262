import { decide, UNKNOWN, type Field } from '../field.ts';
import { findRegions, type Region } from './regions.ts';
import { findRegionRisks, riskOf, countRegion, type RegionCount } from './region-count.ts';
import { releaseGraph, takeGraph, tooTangled, type CountGraph } from './graph.ts';
import {
  convolve,
  correlate,
  fallingChoices,
  lengthOf,
  product,
  ratio,
  toBigCounts,
  type BigCounts,
} from './big-counts.ts';
import { pauseAfter, spend, startWork, type SolverOptions, type Steps, type Work } from '../work.ts';

/** The budget and the memory of one call of the solver. */
export interface Workspace extends Work {
  graph: CountGraph;
}

/** The layouts of a whole field. */
export interface FieldCount {
  regionCounts: RegionCount[];
  /** How many layouts there are, as a list of one big count. */
  layouts: BigCounts;
  /** How many unknown cells lie in no region. */
  interior: number;
  /** The mines that are left once each region has its fewest. */
  spare: number;
  /** `joined[n]` counts the layouts of the first n regions together, by the spare mines that they take. */
  joined: BigCounts[];
  /** The interior's layouts by the spare mines that all the regions take. */
  rest: BigCounts;
}

const MAX_JOINED_LENGTH = 2 ** 21;

/** Runs the task of one call in a workspace of its own. */
export function* withWorkspace<T>(
  options: SolverOptions | undefined,
  task: (workspace: Workspace) => Steps<T>,
): Steps<T> {
  const { spent, limit, pauseAt } = startWork(options);
  const workspace = { spent, limit, pauseAt, graph: takeGraph() };
  const result = yield* task(workspace);
  releaseGraph(workspace.graph);
  return result;
}

/** The regions of these numbers, with the steps counted. */
export function regionsOf(workspace: Workspace, field: Field, numbers: readonly number[]): Region[] {
  spend(workspace, 40 * numbers.length);
  return findRegions(field, numbers);
}

/**
 * Counts the layouts that fit the mine count, these numbers and the regions already `counted`.
 * Returns nothing if there are none.
 */
export function* countLayouts(
  workspace: Workspace,
  field: Field,
  numbers: readonly number[],
  counted: readonly RegionCount[] = [],
): Steps<FieldCount | undefined> {
  const regionCounts = counted.slice();
  for (const region of regionsOf(workspace, field, numbers)) {
    const regionCount = yield* countRegion(workspace, workspace.graph, region);
    if (!regionCount) return undefined;
    regionCounts.push(regionCount);
  }
  let interior = field.unknownLeft;
  let spare = field.minesLeft;
  let all = toBigCounts([1]);
  let held = 0;
  const joined = [all];
  for (const { region, fewest, ways } of regionCounts) {
    interior -= region.size;
    spare -= fewest;
    all = convolve(all, toBigCounts(ways));
    joined.push(all);
    if ((held += lengthOf(all)) > MAX_JOINED_LENGTH) throw tooTangled();
    if (pauseAfter(workspace, 20 + all.length * ways.length)) yield;
  }
  spend(workspace, 50 + Math.max(spare, 0));
  const rest = fallingChoices(interior, spare, lengthOf(all));
  const layouts = correlate(all, rest);
  return layouts[0] === 0 ? undefined : { regionCounts, layouts, interior, spare, joined, rest };
}

/** Writes the risk of each cell in a region, and returns that of a cell of the interior. */
export function* weighRegions(workspace: Workspace, count: FieldCount, risks: Float64Array): Steps<number> {
  const { regionCounts, joined, layouts } = count;
  let later = count.rest;
  for (let index = regionCounts.length - 1; index >= 0; index--) {
    const { ways } = regionCounts[index];
    const others = correlate(joined[index], later);
    const weights: number[] = [];
    for (let at = 0; at < ways.length; at++) weights.push(ways[at] === 0 ? 0 : ratio(others, at, layouts));
    spend(workspace, 40 + 2 * later.length * ways.length);
    yield* findRegionRisks(workspace, workspace.graph, regionCounts[index], weights, risks);
    later = correlate(toBigCounts(ways), later);
  }
  return interiorRisk(count);
}

/** Writes the risk of every unknown cell. */
export function* weighCells(
  workspace: Workspace,
  field: Field,
  count: FieldCount,
  risks: Float64Array,
): Steps<void> {
  risks.fill(-1);
  const interior = yield* weighRegions(workspace, count, risks);
  spend(workspace, risks.length);
  fillInterior(field, risks, interior);
}

/** Writes the risk of each cell in a region as if any mine count would do. False if it has no layout. */
export function* weighAlone(workspace: Workspace, region: Region, risks: Float64Array): Steps<boolean> {
  const regionCount = yield* countRegion(workspace, workspace.graph, region);
  if (!regionCount) return false;
  const weights = regionCount.ways.map(() => 1);
  yield* findRegionRisks(workspace, workspace.graph, regionCount, weights, risks);
  return true;
}

/** Decides those of the cells that are unknown and whose risk is 0 or 1. */
export function decideCertain(field: Field, cells: readonly number[], risks: Float64Array): void {
  for (const cell of cells) {
    const risk = risks[cell];
    if ((risk === 0 || risk === 1) && field.states[cell] === UNKNOWN) decide(field, cell, risk === 1);
  }
}

/** Gives the interior's risk to the unknown cells whose risk was left below 0. */
export function fillInterior({ states }: Field, risks: Float64Array, interior: number): void {
  for (let cell = 0; cell < states.length; cell++) {
    if (risks[cell] < 0 && states[cell] === UNKNOWN) risks[cell] = interior;
  }
}

function interiorRisk({ joined, rest, layouts, interior, spare }: FieldCount): number {
  const all = joined[joined.length - 1];
  let mined = 0;
  let clear = 0;
  for (let taken = 0; taken < lengthOf(all); taken++) {
    const chance = ratio(product(all, taken, rest, taken), 0, layouts);
    mined += chance * (spare - taken);
    clear += chance * (interior - spare + taken);
  }
  return riskOf(mined, clear);
}
