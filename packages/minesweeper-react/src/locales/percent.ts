/** A chance as a percentage. Only what is certain reads as 0 or 100. */
export function percentOf(chance: number, decimals = 0): number {
  if (chance === 0 || chance === 1) return chance * 100;
  const least = 10 ** -decimals;
  return Number(Math.min(Math.max(chance * 100, least), 100 - least).toFixed(decimals));
}

/** A chance as it stands in a sentence: "12.5%", or "<0.1%". */
export function percentage(chance: number): string {
  const percent = percentOf(chance, 1);
  if (percent === 0.1 && chance < 0.0005) return '<0.1%';
  return percent === 99.9 && chance > 0.9995 ? '>99.9%' : `${percent}%`;
}
