import { createGame, gameReducer } from 'minesweeper-core';
import { Minesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

const opened = gameReducer(createGame({ seed: 1 }), { type: 'reveal', x: 4, y: 4 });

export default function OpenedGame(): ReactElement {
  return <Minesweeper defaultState={opened} />;
}
