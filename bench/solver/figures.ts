/** The processor time that this process has used, in milliseconds. Other processes do not add to it. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The value that this share of the values does not exceed. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(share * values.length), values.length - 1)];
}

/** The mean of some values. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** A time to three figures. */
export function ms(time: number): string {
  return `${Number(time.toPrecision(3))} ms`;
}

/** Prints one line of the report. */
export function report(work: string, ...figures: string[]): void {
  console.log(`${work.padEnd(52)} ${figures.join('; ')}`);
}

/** Another's time, how many times ours it is, and whether that meets a goal. */
export function against(name: string, theirs: number, ours: number, goal?: number): string {
  const ratio = theirs / ours;
  const verdict = goal === undefined ? '' : `, goal ${goal}× ${ratio >= goal ? 'met' : 'MISSED'}`;
  return `${name} ${ms(theirs)} (${ratio.toFixed(1)}×${verdict})`;
}
