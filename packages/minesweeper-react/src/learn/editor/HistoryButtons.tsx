import type { ReactElement } from 'react';
import { Button } from '../../parts/Button.tsx';
import type { Edits } from './useEdits.ts';
import { useEditorLabels } from './words.ts';

const ARROWS = {
  undo: 'M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9',
  redo: 'm13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h3',
};

/** Undo and Redo. One that has nothing to do stays focusable, so that the last undo does not lose the focus. */
export function HistoryButtons({
  edits,
  onPress,
}: {
  edits: Edits;
  onPress: (way: 'undo' | 'redo') => void;
}): ReactElement {
  const labels = useEditorLabels();
  const button = (way: 'undo' | 'redo', name: string): ReactElement => (
    <Button aria-label={name} title={name} aria-disabled={!edits[way]} onClick={() => onPress(way)}>
      <svg className="ms-art" viewBox="0 0 20 20" aria-hidden>
        <path className="ms-line" d={ARROWS[way]} />
      </svg>
    </Button>
  );
  return (
    <div className="ms-controls">
      {button('undo', labels.undoEdit)}
      {button('redo', labels.redoEdit)}
    </div>
  );
}
