import { Minesweeper, useMinesweeper, type CellPropsAt } from 'minesweeper-react';
import type { ReactElement } from 'react';

const shaded = { filter: 'brightness(0.92)' };

const chessboard: CellPropsAt = (x, y) => ({
  title: `${'abcdefgh'[x]}${8 - y}`,
  style: (x + y) % 2 === 1 ? shaded : undefined,
});

export default function CellPropsGame(): ReactElement {
  const game = useMinesweeper({ difficulty: { width: 8, height: 8, mines: 10 } });
  return <Minesweeper game={game} cellProps={chessboard} />;
}
