/** The columns or rows from `from` up to, but not including, `to`. */
export interface Range {
  from: number;
  to: number;
}

/** The indices of a range in rising order, with one more that must stay mounted wherever it is. */
export function indicesOf({ from, to }: Range, kept = from): number[] {
  const indices = kept < from ? [kept] : [];
  for (let index = from; index < to; index++) indices.push(index);
  if (kept >= to) indices.push(kept);
  return indices;
}
