import { countLayouts, type FieldCount, type Workspace } from '../count/count.ts';
import { copyField, settle, type Field } from '../field.ts';
import type { FieldRisks } from '../count/probabilities.ts';
import type { Region } from '../count/regions.ts';
import type { RegionCount } from '../count/region-count.ts';
import { sizeOfGraph, truncateGraph, type GraphSize } from '../count/graph.ts';
import { spend, type Steps } from '../work.ts';

/** A counted field, with room to try things out on. */
export interface Sandbox extends FieldRisks {
  workspace: Workspace;
  field: Field;
  /** The size of the graph while it holds the field's own regions, and none of a hypothesis. */
  graphSize: GraphSize;
  /** A copy of the field on which something is supposed, such as the number that a cell shows. */
  hypothesis: Field;
  hypothesisRisks: Float64Array;
}

/** Chances that differ by less than this are equal, and only rounded differently. */
export const ROUNDING = 1e-9;

/** The sandbox for a field that has just been counted. */
export function createSandbox(workspace: Workspace, field: Field, { count, risks }: FieldRisks): Sandbox {
  spend(workspace, 300 + risks.length);
  const hypothesisRisks = new Float64Array(risks.length);
  return {
    workspace,
    field,
    count,
    risks,
    graphSize: sizeOfGraph(workspace.graph),
    hypothesis: copyField(field),
    hypothesisRisks,
  };
}

/** Starts a new hypothesis, and returns the field to make it on. */
export function startHypothesis({ workspace, field, graphSize, hypothesis }: Sandbox): Field {
  spend(workspace, 100 + (field.states.length >> 4));
  truncateGraph(workspace.graph, graphSize);
  return copyField(field, hypothesis);
}

/** Counts the layouts of the hypothesis, in which one cell may have been `opened`. Untouched regions keep their counts. */
export function* countHypothesis(sandbox: Sandbox, opened?: number): Steps<FieldCount | undefined> {
  const { workspace, hypothesis } = sandbox;
  if (!settle(hypothesis)) return undefined;
  const numbers = opened === undefined ? [] : [opened];
  const kept: RegionCount[] = [];
  for (const regionCount of sandbox.count.regionCounts) {
    if (isTouched(sandbox, regionCount.region, opened)) numbers.push(...regionCount.region.numbers);
    else kept.push(regionCount);
  }
  return yield* countLayouts(workspace, hypothesis, numbers, kept);
}

function isTouched({ field, hypothesis }: Sandbox, { numbers }: Region, opened: number | undefined): boolean {
  const stride = field.width + 2;
  for (const number of numbers) {
    if (hypothesis.unknowns[number] !== field.unknowns[number]) return true;
    if (opened === undefined) continue;
    // Only numbers within two columns and two rows of each other can share a cell.
    const fromCorner = number - opened + 2 * stride + 2;
    if (fromCorner >= 0 && fromCorner <= 4 * stride + 4 && fromCorner % stride <= 4) return true;
  }
  return false;
}
