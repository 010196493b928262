import type { Position } from 'minesweeper-core/solver';
import { useState } from 'react';
import { isSame } from '../../react/same.ts';

/** A position, and the ways to change it. */
export interface Edits {
  position: Position;
  /** The first position, or the last that was given and did not come from an edit. */
  source: Position;
  /** Makes an edit. One that `continues` a stroke is undone together with the edit before it. */
  edit: (next: Position, continues?: boolean) => void;
  /** Each is left out while there is nothing for it to do. */
  undo?: () => void;
  redo?: () => void;
}

interface History {
  past: Position[];
  present: Position;
  future: Position[];
}

const MOST_UNDONE = 500;

/**
 * The edits of a position, whoever holds it. A `given` position that did not come from an edit, such as a pasted one,
 * can be undone too.
 */
export function useEdits(
  given: Position | undefined,
  first: Position,
  onChange: ((position: Position) => void) | undefined,
): Edits {
  const [history, setHistory] = useState<History>({ past: [], present: given ?? first, future: [] });
  const [lastGiven, setLastGiven] = useState(given);
  const [source, setSource] = useState(history.present);
  /** The edits that have not yet come back as `given`. */
  const [sent, setSent] = useState<Position[]>([]);
  if (given !== lastGiven) {
    setLastGiven(given);
    const answered = sent.findIndex((edited) => isSame(edited, given, 2));
    setSent(answered < 0 ? [] : sent.slice(answered + 1));
    if (given && answered < 0) {
      setHistory(after({ ...history, present: lastGiven ?? history.present }, given));
      setSource(given);
    }
  }

  function go(next: History): void {
    setHistory(next);
    if (given) setSent((earlier) => [...earlier.slice(-MOST_UNDONE), next.present]);
    onChange?.(next.present);
  }

  const { past, present, future } = history;
  const position = given ?? present;
  const [previous, following] = [past.at(-1), future.at(0)];
  return {
    position,
    source,
    edit(next, continues = false) {
      if (isSame(next, position, 2)) return;
      go(continues ? { ...history, present: next } : after({ ...history, present: position }, next));
    },
    undo:
      previous && (() => go({ past: past.slice(0, -1), present: previous, future: [present, ...future] })),
    redo: following && (() => go({ past: [...past, present], present: following, future: future.slice(1) })),
  };
}

function after({ past, present }: History, next: Position): History {
  return { past: [...past.slice(1 - MOST_UNDONE), present], present: next, future: [] };
}
