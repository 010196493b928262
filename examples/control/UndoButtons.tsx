import { Minesweeper, useMinesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function UndoButtons(): ReactElement {
  const game = useMinesweeper({ layout: ['......*', '.......', '......*', '.......'] });
  return (
    <>
      <Minesweeper game={game} />
      <p>
        <button onClick={game.undo}>Undo</button> <button onClick={game.retry}>Retry</button>{' '}
        {game.view.assisted && 'Assisted'}
      </p>
    </>
  );
}
