import { Minesweeper, useMinesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function PauseButtons(): ReactElement {
  const game = useMinesweeper({ seed: 1 });
  return (
    <>
      <Minesweeper game={game} />
      <p>
        <button onClick={game.pause}>Take a break</button> <button onClick={game.resume}>Carry on</button>
      </p>
    </>
  );
}
