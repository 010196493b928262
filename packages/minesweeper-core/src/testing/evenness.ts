/** How many standard deviations Pearson's chi-square lies above what even draws from `all` would give. */
export function chiSquareExcess(drawn: readonly string[], all: readonly string[]): number {
  const counts = new Map(all.map((one) => [one, 0]));
  for (const one of drawn) counts.set(one, (counts.get(one) ?? 0) + 1);
  const expected = drawn.length / all.length;
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const freedom = all.length - 1;
  return (chiSquare - freedom) / Math.sqrt(2 * freedom);
}
