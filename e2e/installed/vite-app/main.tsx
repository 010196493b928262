import { createGame, type GameOptions } from 'minesweeper-core';
import { Minesweeper } from 'minesweeper-react';
import { zhCN } from 'minesweeper-react/locales';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

const options: GameOptions = { layout: ['....*', '.....', '....*', '.....'] };

// @ts-expect-error The types are real ones, which know the levels.
export const refused = <Minesweeper difficulty="hard" />;

createRoot(document.body.children[0]).render(
  <StrictMode>
    <Minesweeper id="small" {...options} />
    <Minesweeper id="expert" difficulty="expert" theme="modern" labels={zhCN} noGuess hints />
    <Minesweeper state={createGame(options)} readOnly />
  </StrictMode>,
);
