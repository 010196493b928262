/** Whether a cell's risk is the one that all cells share that no number touches. A flag or a certainty is its own. */
export function isFar(rows: readonly string[], x: number, y: number, risk: number): boolean {
  const around = [y - 1, y, y + 1].map((row) => rows[row]?.slice(Math.max(x - 1, 0), x + 2));
  return risk > 0 && risk < 1 && rows[y][x] !== 'F' && !/\d/.test(around.join());
}
