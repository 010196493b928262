import { MAX_SOLVER_CELLS } from 'minesweeper-core';
import { describeHint, en } from 'minesweeper-react/locales';
import type { RecordedGame } from 'minesweeper-react/replay';
import type { ReactElement } from 'react';
import { useLanguage } from '../../i18n/language.ts';

/** A hint's reason, a failure, or that a no-guess board is being dealt. The board announces each by itself. */
export function SolverNote({ game: { help, view } }: { game: RecordedGame }): ReactElement {
  const { labels = en } = useLanguage();
  const { hint, error, task = 'hint', progress } = help;
  if (hint) return <p className="note">{describeHint(hint, view, labels)}</p>;
  if (error?.code === 'solver-unavailable') return <p className="note problem">{labels.solverUnavailable}</p>;
  if (error) return <p className="note problem">{labels.solverFailed(task, error.code, MAX_SOLVER_CELLS)}</p>;
  return (
    <label className="note">
      {labels.generating}
      <progress value={progress} />
    </label>
  );
}
