import { countLayouts, type Count, type Counter } from '../count/count.ts';
import { copyField, settle, type Field } from '../field.ts';
import type { Survey } from '../count/probabilities.ts';
import type { Region } from '../count/regions.ts';
import type { Tally } from '../count/region-count.ts';
import { fillOf, rewind, type Fill } from '../count/graph.ts';
import { spend, type Steps } from '../work.ts';

/** A counted field, with room to try things out on. */
export interface Scene extends Survey {
  counter: Counter;
  field: Field;
  /** The fill of the trellis, which holds the scene's regions. */
  fill: Fill;
  /** Where a supposition is made, and its risks. */
  sketch: Field;
  sketchRisks: Float64Array;
}

/** Chances that differ by less than this are equal, and only rounded differently. */
export const ROUNDING = 1e-9;

/** The scene of a field that has just been counted. */
export function createScene(counter: Counter, field: Field, { count, risks }: Survey): Scene {
  spend(counter, 300 + risks.length);
  const sketchRisks = new Float64Array(risks.length);
  return {
    counter,
    field,
    count,
    risks,
    fill: fillOf(counter.trellis),
    sketch: copyField(field),
    sketchRisks,
  };
}

/** Starts a new supposition, and returns the field to make it on. */
export function startSketch({ counter, field, fill, sketch }: Scene): Field {
  spend(counter, 100 + (field.states.length >> 4));
  rewind(counter.trellis, fill);
  return copyField(field, sketch);
}

/** Counts the layouts of the sketch, in which one cell may have been `opened`. Untouched regions keep their tally. */
export function* countSketch(scene: Scene, opened?: number): Steps<Count | undefined> {
  const { counter, sketch } = scene;
  if (!settle(sketch)) return undefined;
  const numbers = opened === undefined ? [] : [opened];
  const kept: Tally[] = [];
  for (const tally of scene.count.tallies) {
    if (isTouched(scene, tally.region, opened)) numbers.push(...tally.region.numbers);
    else kept.push(tally);
  }
  return yield* countLayouts(counter, sketch, numbers, kept);
}

function isTouched({ field, sketch }: Scene, { numbers }: Region, opened: number | undefined): boolean {
  const stride = field.width + 2;
  for (const number of numbers) {
    if (sketch.unknowns[number] !== field.unknowns[number]) return true;
    if (opened === undefined) continue;
    // Only numbers within two columns and two rows of each other can share a cell.
    const fromCorner = number - opened + 2 * stride + 2;
    if (fromCorner >= 0 && fromCorner <= 4 * stride + 4 && fromCorner % stride <= 4) return true;
  }
  return false;
}
