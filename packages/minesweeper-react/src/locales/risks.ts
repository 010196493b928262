// The risk of the cells that no number touches is the same for all of them, so it is said once.
import { isFar } from './far-cells.ts';
import { percentOf } from './percent.ts';

/** The words of the probabilities. They load with the solver. */
export interface RiskLabels {
  /** The risk of each covered cell that no number touches, such as "20%". Those cells show no figure. */
  farRisk?: (risk: string) => string;
}

/** The English words. */
export const riskLabels: Required<RiskLabels> = {
  farRisk: (risk) => `Cells away from the numbers: ${risk} risk each.`,
};

/** The sentence for the cells that show no figure, or an empty one. `view` is the view that the risks are about. */
export function describeRisks(
  risks: Float64Array,
  { rows }: { rows: readonly string[] },
  { farRisk = riskLabels.farRisk }: RiskLabels = {},
): string {
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const risk = risks[y * row.length + x];
      if (isFar(rows, x, y, risk)) return farRisk(`${percentOf(risk)}%`);
    }
  }
  return '';
}
