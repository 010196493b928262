import { Board, Cell, FaceButton, useMinesweeper, type CellProps } from 'minesweeper-react';
import type { ReactElement } from 'react';

/** A cell of your own passes its props on to ours, and so keeps its input and its name. */
function DotCell(props: CellProps): ReactElement {
  return <Cell {...props}>{props.count ? '•'.repeat(props.count) : undefined}</Cell>;
}

export default function ComposedGame(): ReactElement {
  const game = useMinesweeper({ seed: 1 });
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16, alignItems: 'start' }}>
      <Board {...game.boardProps} components={{ Cell: DotCell }} />
      <div>
        <FaceButton {...game.faceProps} />
        <p>{game.view.minesLeft} to find</p>
      </div>
    </div>
  );
}
