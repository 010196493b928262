// The arithmetic of a step, which every language tells in its own way.
import type { HintStep } from 'minesweeper-core/solver';

/** A step that reads a number, or the mine count. */
export type SumStep = Extract<HintStep, { total: number }>;

/** What a step adds up. */
export interface Sum {
  /** The mines of its total that are found already. */
  found: number;
  /** Those that are not. */
  needed: number;
  /** The mines of its groups together. */
  grouped: number;
  /** Whether its groups hold just those, or no fewer, or no more. */
  bound: SumStep['groups'][number]['kind'];
  /** The letters of its groups. */
  names: string[];
  /** The mines of its groups as a sum, such as "1 + 2 = 3". */
  written: string;
}

/** The figures of a step. */
export function sumOf({ total, knownMines, groups: unsorted }: SumStep): Sum {
  const groups = unsorted.toSorted((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1));
  const parts = groups.map(({ mines }) => mines);
  const grouped = parts.reduce((sum, mines) => sum + mines, 0);
  return {
    found: knownMines.length,
    needed: total - knownMines.length,
    grouped,
    bound: groups.find(({ kind }) => kind !== 'exactly')?.kind ?? 'exactly',
    names: groups.map(({ name }) => name),
    written: parts.length > 1 ? `${parts.join(' + ')} = ${grouped}` : String(grouped),
  };
}
