import { Minesweeper, useMinesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function MarkButtons(): ReactElement {
  const game = useMinesweeper();
  return (
    <>
      <Minesweeper game={game} />
      <p>
        <button onClick={() => game.mark(4, 4, 'flag')}>Flag</button>{' '}
        <button onClick={() => game.mark(4, 4, 'question')}>Question</button>{' '}
        <button onClick={() => game.mark(4, 4, 'covered')}>Clear</button>
      </p>
    </>
  );
}
