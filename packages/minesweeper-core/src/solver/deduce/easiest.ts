import type { Field } from '../field.ts';
import type { Steps } from '../work.ts';
import {
  fromMineCount,
  fromOneNumber,
  fromSeveralNumbers,
  fromTwoNumbers,
  type Deduction,
  type DeductionSearch,
} from './deduction.ts';

/** A deduction, with its reasoning. */
export interface FoundDeduction extends Deduction {
  kind: 'oneNumber' | 'twoNumbers' | 'severalNumbers' | 'mineCount';
  /** The numbers, and the mines that it takes as given. */
  field: Field;
}

/** How many numbers are looked at together, in turn: on any board, and on one whose layouts were counted. */
export const LOCAL_REACH = 24;
const LOCAL_REACHES = [8, LOCAL_REACH];
const REACHES = [...LOCAL_REACHES, 96, Infinity];

/** The easiest deduction of any of the searches, which take more and more mines as given. */
export function* findEasiest(
  searches: DeductionSearch[],
  proven: Field,
  isCounted: boolean,
): Steps<FoundDeduction | undefined> {
  const found = yield* findByFewNumbers(searches);
  if (found) return found;
  const search = searches[searches.length - 1];
  // A number beside a proven cell is the likeliest start, and after a full count the only kind.
  const isPromising = (number: number): boolean => search.field.unknowns[number] !== proven.unknowns[number];
  const others = isCounted ? [] : search.starts.filter((number) => !isPromising(number));
  return yield* findByManyNumbers(search, search.starts.filter(isPromising).concat(others), isCounted);
}

/** A deduction from one number, or else from two. */
export function* findByFewNumbers(searches: DeductionSearch[]): Steps<FoundDeduction | undefined> {
  for (const [kind, find] of [
    ['oneNumber', fromOneNumber],
    ['twoNumbers', fromTwoNumbers],
  ] as const) {
    for (const search of searches) {
      const deduction = yield* find(search);
      if (deduction) return { kind, field: search.field, ...deduction };
    }
  }
  return undefined;
}

/** A deduction from the numbers around one of the `starts`, or else from the mine count and the search's numbers. */
export function* findByManyNumbers(
  search: DeductionSearch,
  starts: number[],
  isCounted: boolean,
): Steps<FoundDeduction | undefined> {
  const { field } = search;
  for (const reach of isCounted ? REACHES : LOCAL_REACHES) {
    const deduction = yield* fromSeveralNumbers({ ...search, starts }, reach);
    if (deduction) return { kind: 'severalNumbers', field, ...deduction };
  }
  const deduction = yield* fromMineCount(isCounted ? search : { ...search, starts: [] });
  return deduction && { kind: 'mineCount', field, ...deduction };
}
