import { sizeOfMask } from '../directions.ts';
import { UNKNOWN, type Field } from '../field.ts';
import { cellsOf } from '../count/regions.ts';
import type { Sandbox } from './sandbox.ts';
import { spend } from '../work.ts';

/**
 * The guesses worth a look, the safest first, and of those the ones with the fewest unknown neighbours: every
 * cell of a region, up to `beside` cells of the interior that touch one, and one that does not.
 */
export function candidatesOf({ workspace, field, count, risks }: Sandbox, beside: number): number[] {
  const inRegions: number[] = [];
  for (const { region } of count.regionCounts) inRegions.push(...cellsOf(region));
  spend(workspace, 2 * risks.length + 50 * inRegions.length);
  const neighbours = (cell: number): number => sizeOfMask(field.unknowns[cell]);
  return interiorCandidates(field, inRegions, beside)
    .concat(inRegions)
    .sort((a, b) => risks[a] - risks[b] || neighbours(a) - neighbours(b));
}

/** A cell of the interior tells the more, the fewer of its neighbours are in the interior too. */
function interiorCandidates(
  { states, unknowns, offsets }: Field,
  inRegions: number[],
  limit: number,
): number[] {
  const touching = new Int8Array(states.length);
  for (const cell of inRegions) for (const offset of offsets) touching[cell + offset]++;
  for (const cell of inRegions) touching[cell] = -1;
  const rankOf = (cell: number): number =>
    unknowns[cell] === 0 ? 9 : sizeOfMask(unknowns[cell]) - touching[cell];
  const beside: number[] = [];
  let away: number | undefined;
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] !== UNKNOWN || touching[cell] < 0) continue;
    if (touching[cell] > 0) beside.push(cell);
    else if (away === undefined || rankOf(cell) < rankOf(away)) away = cell;
  }
  const cells = beside.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, limit);
  return away === undefined ? cells : [away, ...cells];
}
