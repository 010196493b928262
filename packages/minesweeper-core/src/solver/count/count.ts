import { decide, UNKNOWN, type Field } from '../field.ts';
import { findRegions, type Region } from './regions.ts';
import { findRisks, riskOf, tallyRegion, type Tally } from './region-count.ts';
import { releaseTrellis, takeTrellis, tooTangled, type Trellis } from './graph.ts';
import {
  convolve,
  correlate,
  fallingChoices,
  lengthOf,
  product,
  ratio,
  widen,
  type Wide,
} from './big-counts.ts';
import { pauseAfter, spend, startWork, type SolverOptions, type Steps, type Work } from '../work.ts';

/** What one call of the solver counts with. */
export interface Counter extends Work {
  trellis: Trellis;
}

/** The layouts of a whole field. */
export interface Count {
  tallies: Tally[];
  /** How many layouts there are, as a list of one. */
  layouts: Wide;
  /** How many unknown cells lie in no region. */
  interior: number;
  /** The mines that are left once each region has its fewest. */
  spare: number;
  /** For the first none, one, two and more regions: their layouts by the spare mines that they take. */
  joined: Wide[];
  /** The interior's layouts by the spare mines that all the regions take. */
  rest: Wide;
}

const MAX_JOINED_LENGTH = 2 ** 21;

/** Runs the task of one call. */
export function* withCounter<T>(
  options: SolverOptions | undefined,
  task: (counter: Counter) => Steps<T>,
): Steps<T> {
  const { spent, limit, pauseAt } = startWork(options);
  const counter = { spent, limit, pauseAt, trellis: takeTrellis() };
  const result = yield* task(counter);
  releaseTrellis(counter.trellis);
  return result;
}

/** The regions of these numbers, with the steps counted. */
export function regionsOf(counter: Counter, field: Field, numbers: readonly number[]): Region[] {
  spend(counter, 40 * numbers.length);
  return findRegions(field, numbers);
}

/**
 * Counts the layouts that fit the mine count, these numbers and the regions already `tallied`.
 * Returns nothing if there are none.
 */
export function* countLayouts(
  counter: Counter,
  field: Field,
  numbers: readonly number[],
  tallied: readonly Tally[] = [],
): Steps<Count | undefined> {
  const tallies = tallied.slice();
  for (const region of regionsOf(counter, field, numbers)) {
    const tally = yield* tallyRegion(counter, counter.trellis, region);
    if (!tally) return undefined;
    tallies.push(tally);
  }
  let interior = field.unknownLeft;
  let spare = field.minesLeft;
  let all = widen([1]);
  let held = 0;
  const joined = [all];
  for (const { region, fewest, ways } of tallies) {
    interior -= region.size;
    spare -= fewest;
    all = convolve(all, widen(ways));
    joined.push(all);
    if ((held += lengthOf(all)) > MAX_JOINED_LENGTH) throw tooTangled();
    if (pauseAfter(counter, 20 + all.length * ways.length)) yield;
  }
  spend(counter, 50 + Math.max(spare, 0));
  const rest = fallingChoices(interior, spare, lengthOf(all));
  const layouts = correlate(all, rest);
  return layouts[0] === 0 ? undefined : { tallies, layouts, interior, spare, joined, rest };
}

/** Writes the risk of each cell in a region, and returns that of a cell of the interior. */
export function* weighRegions(counter: Counter, count: Count, risks: Float64Array): Steps<number> {
  const { tallies, joined, layouts } = count;
  let later = count.rest;
  for (let index = tallies.length - 1; index >= 0; index--) {
    const { ways } = tallies[index];
    const others = correlate(joined[index], later);
    const weights: number[] = [];
    for (let at = 0; at < ways.length; at++) weights.push(ways[at] === 0 ? 0 : ratio(others, at, layouts));
    spend(counter, 40 + 2 * later.length * ways.length);
    yield* findRisks(counter, counter.trellis, tallies[index], weights, risks);
    later = correlate(widen(ways), later);
  }
  return interiorRisk(count);
}

/** Writes the risk of every unknown cell. */
export function* weighCells(counter: Counter, field: Field, count: Count, risks: Float64Array): Steps<void> {
  risks.fill(-1);
  const interior = yield* weighRegions(counter, count, risks);
  spend(counter, risks.length);
  fillInterior(field, risks, interior);
}

/** Writes the risk of each cell in a region as if any mine count would do. False if it has no layout. */
export function* weighAlone(counter: Counter, region: Region, risks: Float64Array): Steps<boolean> {
  const tally = yield* tallyRegion(counter, counter.trellis, region);
  if (!tally) return false;
  const weights = tally.ways.map(() => 1);
  yield* findRisks(counter, counter.trellis, tally, weights, risks);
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

function interiorRisk({ joined, rest, layouts, interior, spare }: Count): number {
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
