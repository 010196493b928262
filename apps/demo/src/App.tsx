import { Board, Counter, FaceButton, FlagSwitch, Frame, Timer, useMinesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';
import { LevelPicker } from './levels/LevelPicker.tsx';

export function App(): ReactElement {
  const game = useMinesweeper();
  const { status } = game.view;
  return (
    <main>
      <h1>Minesweeper</h1>
      <LevelPicker size={game.view} onPick={(difficulty) => game.newGame({ difficulty })} />
      <Frame
        {...game.frameProps}
        header={
          <>
            <Counter {...game.counterProps} />
            <FaceButton {...game.faceProps} />
            <Timer {...game.timerProps} />
          </>
        }
        footer={<FlagSwitch {...game.flagSwitchProps} />}
      >
        <Board {...game.boardProps} />
      </Frame>
      {(status === 'won' || status === 'lost') && (
        <section>
          <h2>{status === 'won' ? 'You win' : 'Game over'}</h2>
          <p>{((game.timerProps.timeMs ?? 0) / 1000).toFixed(2)} s</p>
          <button onClick={() => game.newGame()}>Play again</button>
        </section>
      )}
      <p>Open every cell that has no mine. Click or tap to open; right-click, hold or press F to flag.</p>
    </main>
  );
}
