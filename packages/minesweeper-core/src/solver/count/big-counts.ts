/**
 * A list of counts too large for doubles: 100 × 100 has 10^2171 layouts of 2,000 mines. Each count takes two
 * places, digits and scale, and is digits × BASE^scale. The digits are 0, or from 1 up to BASE.
 * Only the four exactly rounded operations are used, so every machine gets the same result.
 */
export type BigCounts = number[];

const BASE = 1e150;
const LEAST_RATIO = 1e-300;

/** How many counts a list holds. */
export function lengthOf(counts: BigCounts): number {
  return counts.length >> 1;
}

/** Converts whole numbers below BASE² to big counts. */
export function toBigCounts(counts: readonly number[]): BigCounts {
  const big: BigCounts = [];
  for (const count of counts) big.push(count < BASE ? count : count / BASE, count < BASE ? 0 : 1);
  return big;
}

/** The binomial coefficients for choosing `most` of `cells`, then one fewer, and so on, `length` in all. */
export function fallingChoices(cells: number, most: number, length: number): BigCounts {
  const choices: BigCounts = [];
  for (let at = 0; at < length; at++) choices.push(0, 0);
  let digits = 1;
  let scale = 0;
  for (let chosen = 0; chosen <= Math.min(most, cells); chosen++) {
    if (most - chosen < length) {
      choices[2 * (most - chosen)] = digits;
      choices[2 * (most - chosen) + 1] = scale;
    }
    digits *= (cells - chosen) / (chosen + 1);
    if (digits >= BASE) {
      digits /= BASE;
      scale++;
    } else if (digits < 1 && scale > 0) {
      digits *= BASE;
      scale--;
    }
  }
  return choices;
}

/** The convolution: each place holds the sum of the products of two counts whose places add up to it. */
export function convolve(a: BigCounts, b: BigCounts): BigCounts {
  const sums: BigCounts = [];
  for (let sum = 0; sum < lengthOf(a) + lengthOf(b) - 1; sum++) {
    const first = Math.max(0, sum - lengthOf(b) + 1);
    pushSum(sums, a, first, Math.min(sum + 1, lengthOf(a)), b, sum - first, -1);
  }
  return sums;
}

/** The cross-correlation: each place holds the sum of the products of `a` with the counts of `b` from that place on. */
export function correlate(a: BigCounts, b: BigCounts): BigCounts {
  const sums: BigCounts = [];
  for (let shift = 0; shift <= lengthOf(b) - lengthOf(a); shift++)
    pushSum(sums, a, 0, lengthOf(a), b, shift, 1);
  return sums;
}

/** One count times another, as a list of one. */
export function product(a: BigCounts, atA: number, b: BigCounts, atB: number): BigCounts {
  const result: BigCounts = [];
  pushSum(result, a, atA, atA + 1, b, atB, 1);
  return result;
}

/** A count over the first of `whole`. It is 0 only if the count is, so no underflow passes for a proof. */
export function ratio(counts: BigCounts, at: number, whole: BigCounts): number {
  if (counts[2 * at] === 0) return 0;
  let value = counts[2 * at] / whole[0];
  for (let gap = counts[2 * at + 1] - whole[1]; gap !== 0; gap -= Math.sign(gap)) {
    value = gap > 0 ? value * BASE : value / BASE;
  }
  return Math.max(value, LEAST_RATIO);
}

/** The first count as a double, which is Infinity if it is too large. */
export function toNumber(counts: BigCounts): number {
  return ratio(counts, 0, [1, 0]);
}

function pushSum(
  sums: BigCounts,
  a: BigCounts,
  from: number,
  to: number,
  b: BigCounts,
  start: number,
  step: number,
): void {
  let digits = 0;
  let scale = 0;
  for (let atA = from, atB = start; atA < to; atA++, atB += step) {
    let term = a[2 * atA] * b[2 * atB];
    if (term === 0) continue;
    let termScale = a[2 * atA + 1] + b[2 * atB + 1];
    if (term >= BASE) {
      term /= BASE;
      termScale++;
    }
    // Two scales apart, the smaller count is lost in the rounding of the larger.
    if (termScale === scale) digits += term;
    else if (termScale === scale - 1) digits += term / BASE;
    else if (termScale > scale) {
      digits = termScale === scale + 1 ? term + digits / BASE : term;
      scale = termScale;
    }
  }
  sums.push(digits < BASE ? digits : digits / BASE, digits < BASE ? scale : scale + 1);
}
