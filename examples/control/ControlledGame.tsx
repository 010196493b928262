import { createGame, gameReducer } from 'minesweeper-core';
import { Minesweeper } from 'minesweeper-react';
import { useReducer, type ReactElement } from 'react';

export default function ControlledGame(): ReactElement {
  const [state, dispatch] = useReducer(gameReducer, { difficulty: 'beginner', seed: 1 }, createGame);
  return (
    <>
      <Minesweeper state={state} onAction={dispatch} />
      <p>
        Status: {state.view.status}{' '}
        <button onClick={() => dispatch({ type: 'undo', at: Date.now() })}>Undo</button>
      </p>
    </>
  );
}
