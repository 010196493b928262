import { Button, Minesweeper, Timer, useMinesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function OwnHeader(): ReactElement {
  const game = useMinesweeper({ hints: true });
  return (
    <Minesweeper
      game={game}
      header={
        <>
          <strong>{game.view.minesLeft} to find</strong>
          <Timer {...game.timerProps} />
        </>
      }
      footer={<Button onClick={() => game.newGame()}>Deal again</Button>}
    />
  );
}
