import { MAX_SOLVER_CELLS, type ErrorCode } from 'minesweeper-core';
import type { LabelsAtHand } from '../locales/labels.ts';
import type { SolverTask } from '../locales/solver.ts';
import type { BoardProps } from '../board/Board.tsx';
import {
  adviceOnCells,
  explainHint,
  locateHint,
  mainCellOf,
  withSolverLabels,
  type Advice,
} from './advice.ts';
import { Note } from './Note.tsx';

/** Where the solver's work for one position stands. */
export interface Findings extends Advice {
  /** A hint was asked for before a first click that cannot go wrong. */
  isStart?: boolean;
  /** The task that is taking long. */
  working?: SolverTask;
  progress?: number;
  failure?: { task: SolverTask; code: ErrorCode };
}

/** The props that show findings on a board. */
export type Help = Pick<BoardProps, 'cellProps' | 'renderNote'>;

/** Turns findings into props for a board. */
export function present(findings: Findings): Help {
  const { hint, working, progress } = findings;
  return {
    cellProps: adviceOnCells(findings),
    renderNote: (board, labels) => (
      <Note
        board={board}
        text={textOf(findings, labels)}
        spoken={hint && locateHint(hint, withSolverLabels(labels))}
        occasion={hint}
        about={hint && mainCellOf(hint)}
        busy={working && (progress ?? true)}
      />
    ),
  };
}

function textOf(
  { rows, hint, isStart, working, failure }: Findings,
  given: LabelsAtHand,
): string | undefined {
  const labels = withSolverLabels(given);
  if (hint) return explainHint(hint, rows, labels);
  if (isStart) return labels.hintStart;
  if (failure?.code === 'solver-unavailable') return labels.solverUnavailable;
  if (failure) return labels.solverFailed(failure.task, failure.code, MAX_SOLVER_CELLS);
  return working && (working === 'noGuess' ? labels.generating : labels.working);
}
