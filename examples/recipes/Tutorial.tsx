import { createGame, gameMoves, gameReducer, type GameAction, type Move } from 'minesweeper-core';
import { Button, Minesweeper, type Highlight } from 'minesweeper-react';
import { useState, type ReactElement } from 'react';

const lesson = createGame({
  layout: ['.....', '.....', '..*..', '....*'],
  position: ['00000', '01110', '01.21', '01...'],
});

const steps: { text: string; move: Move; highlights: Highlight[] }[] = [
  {
    text: 'The framed 1 touches only one covered cell, so that is a mine. Flag it.',
    move: { type: 'mark', x: 2, y: 2 },
    highlights: [
      { x: 1, y: 1, kind: 'proof' },
      { x: 2, y: 2, kind: 'mine' },
    ],
  },
  {
    text: 'The framed 1 has its mine, so its other neighbour is safe. Reveal it.',
    move: { type: 'reveal', x: 2, y: 3 },
    highlights: [
      { x: 1, y: 3, kind: 'proof' },
      { x: 2, y: 3, kind: 'safe' },
    ],
  },
  {
    text: 'The new 1 has its flag too. Click the number to open the rest around it.',
    move: { type: 'chord', x: 2, y: 3 },
    highlights: [{ x: 2, y: 3, kind: 'proof' }],
  },
];

export default function Tutorial(): ReactElement {
  const [state, setState] = useState(lesson);
  const [missed, setMissed] = useState(false);
  const step = steps.at(gameMoves(state).length);

  function onAction(action: GameAction): void {
    if (!step || !('x' in action)) return;
    const { type, x, y } = step.move;
    const isRight = action.type === type && action.x === x && action.y === y;
    if (isRight) setState(gameReducer(state, action));
    setMissed(!isRight);
  }

  return (
    <Minesweeper
      state={state}
      onAction={onAction}
      highlights={step?.highlights}
      header={null}
      note={step ? `${missed ? 'Not that move. ' : ''}${step.text}` : 'Cleared. You know all three moves.'}
      footer={!step && <Button onClick={() => setState(lesson)}>Start again</Button>}
      style={{ '--ms-cell-size': '52px' }}
    />
  );
}
